import { findAll, setText } from "../../../shared/ui/dom";
import { ACTIONS, type Action, actionOf, DIRECTIONS } from "./actions";
import type { Router } from "./router";

export function listenToKeys(router: Router): void {
  // A button fires on Space's release, so a Space that was refused going down is refused coming up too.
  const admitted = new Set<string>();

  addEventListener("keydown", (event) => {
    const code = codeOf(event);
    if (code === "Tab") for (const key of ACTIONS.confirm.keys) router.guard.forget(key);
    const inRound = router.target.inRound();
    const action = actionOf(code, inRound);
    // Grab and Stomp mean nothing in a menu, but show that the player is still playing.
    if (!action && actionOf(code, true)) router.isForMenu(code, event.timeStamp);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!inRound && isForField(event, action)) return;
    router.using("keys");
    const counts = !event.repeat || (inRound && (action === "claw" || action in DIRECTIONS));
    const worksFocus = counts && router.press(code, action, event.timeStamp);
    if (worksFocus) admitted.add(code);
    // Whatever no control takes would scroll the page that embeds the game.
    if (!worksFocus || (code === "Space" && !(event.target instanceof HTMLButtonElement)))
      event.preventDefault();
  });

  addEventListener("keyup", (event) => {
    const code = codeOf(event);
    router.controls.release(code, event.timeStamp);
    if (!admitted.delete(code) && code === "Space") event.preventDefault();
  });
}

/** A field that can be typed in takes every key but Escape, and one that can only be read takes left and right. */
function isForField({ target, isComposing }: KeyboardEvent, action: Action): boolean {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return false;
  return target.readOnly ? action === "left" || action === "right" : isComposing || action !== "back";
}

/** Some Android keyboards give no physical code. */
function codeOf({ code, key = "" }: KeyboardEvent): string {
  if (code) return code;
  if (key === " ") return "Space";
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}

type Layout = Pick<Map<string, string>, "get">;

/** Writes the letters that the player's own keyboard has on those keys, where the browser tells. */
export async function labelKeys(): Promise<void> {
  writeLabels(new Map());
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
  try {
    writeLabels((await keyboard?.getLayoutMap?.()) ?? new Map());
  } catch {
    // An iframe may not ask, and keeps the QWERTY letters.
  }
}

function writeLabels(layout: Layout): void {
  const letter = (action: string) => {
    const [code] = ACTIONS[action as Action].keys;
    const printed = layout.get(code) ?? "";
    return /^[!-~]$/.test(printed) ? printed.toUpperCase() : code.slice(-1);
  };
  for (const label of findAll("[data-key]")) {
    const { key = "" } = label.dataset;
    setText(label, (key === "move" ? Object.keys(DIRECTIONS) : [key]).map(letter).join(""));
  }
}
