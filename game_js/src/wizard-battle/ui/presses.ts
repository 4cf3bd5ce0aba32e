/** Buttons that act once for a mouse, a key or any number of fingers. */
import { MashGuard } from "../../shared/ui/mash-guard";
import { el } from "./elements";

/** In pixels. A tap further from the last than this is meant for something else. */
const SAME_SPOT = 28;
const ECHO_MILLISECONDS = 700;

const handlers = new WeakMap<Element, () => void>();

/** `action` becomes its `data-action`, and `classes` are written as for `el`. */
export function button(
  action: string,
  classes: string,
  onPress: () => void,
  ...children: (Node | string | false)[]
): HTMLButtonElement {
  const made = el<"button">(`button.${classes}`, ...children);
  made.type = "button";
  made.dataset.action = action;
  handlers.set(made, onPress);
  return made;
}

function buttonAt(target: EventTarget | null): HTMLButtonElement | null {
  const found = target instanceof Element ? target.closest("button") : null;
  return found && handlers.has(found) ? found : null;
}

export class Presses {
  private readonly guard = new MashGuard();
  private readonly fingers = new Map<number, HTMLButtonElement | null>();
  private isMouse = true;
  private lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };

  constructor(
    root: HTMLElement,
    signal: AbortSignal,
    private readonly afterPress: (byKey: boolean) => void,
  ) {
    // Fingers are followed one by one, since a browser sends no click while another rests on the board.
    root.addEventListener("pointerdown", (event) => this.touch(event), { signal });
    root.addEventListener("pointerup", (event) => this.lift(event), { signal });
    root.addEventListener("pointercancel", (event) => this.fingers.delete(event.pointerId), { signal });
    root.addEventListener("click", (event) => this.click(event), { signal });
  }

  /** The next press begins a new burst. */
  forget(): void {
    for (const source of ["mouse", "finger"]) this.guard.forget(source);
  }

  private touch(event: PointerEvent): void {
    this.isMouse = event.pointerType === "mouse";
    if (this.isMouse) return;
    const target = buttonAt(event.target);
    this.fingers.set(event.pointerId, target);
    // Or its click would land on whatever has taken the button's place.
    target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
  }

  private lift({ pointerId, clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
    const target = this.fingers.get(pointerId);
    if (!this.fingers.delete(pointerId)) return;
    if (Math.hypot(x - this.lastTap.x, y - this.lastTap.y) > SAME_SPOT) this.guard.forget("finger");
    this.lastTap = { x, y, time };
    const box = target?.getBoundingClientRect();
    const slidOff = box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) > SAME_SPOT;
    if (this.guard.admits("finger", target, time) && target && !slidOff) this.press(target, false);
  }

  private click(event: MouseEvent): void {
    const target = buttonAt(event.target);
    const byKey = event.detail === 0;
    const isEcho = !this.isMouse && event.timeStamp - this.lastTap.time < ECHO_MILLISECONDS;
    if (!byKey && isEcho) return;
    if (event.detail === 1) this.guard.forget("mouse");
    if ((byKey || this.guard.admits("mouse", target, event.timeStamp)) && target) this.press(target, byKey);
  }

  private press(target: HTMLButtonElement, byKey: boolean): void {
    if (!target.isConnected || target.disabled) return;
    handlers.get(target)?.();
    this.afterPress(byKey);
  }
}
