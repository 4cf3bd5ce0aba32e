import { find, reducedMotion } from "../shared/ui/dom";
import { listenToDrags, type Orbit } from "../shared/viewer/orbit";
import type { View } from "./panes";

const TURN_A_SECOND = 0.45;
const SLOW = 0.25;
const ANGLES: Record<string, Orbit> = {
  front: { turn: 0, tilt: 0.12 },
  side: { turn: Math.PI / 2, tilt: 0 },
  top: { turn: Math.PI, tilt: Math.PI / 2 },
};

/** Wires the buttons and the canvas to a view, and returns what moves that view on by some seconds. */
export function attachControls(canvas: HTMLCanvasElement, view: View): (seconds: number) => void {
  const [play, turn, slow] = [toggle("play"), toggle("turn"), toggle("slow")];
  const scrub = find<HTMLInputElement>("[data-scrub]");
  play.checked = turn.checked = !reducedMotion();

  listenToDrags(canvas, view, () => {
    turn.checked = false;
  });
  for (const [name, angle] of Object.entries(ANGLES)) {
    find(`[data-angle=${name}]`).addEventListener("click", () => {
      turn.checked = false;
      Object.assign(view, angle);
    });
  }
  scrub.addEventListener("input", () => {
    play.checked = false;
    view.phase = scrub.valueAsNumber;
  });

  return (seconds) => {
    if (turn.checked) view.turn += seconds * TURN_A_SECOND;
    if (!play.checked) return;
    view.phase = null;
    view.seconds += seconds * (slow.checked ? SLOW : 1);
  };
}

function toggle(name: string): HTMLInputElement {
  return find(`input[name=${name}]`);
}
