import { MathUtils } from "three";
import type { View } from "../shared/viewer/viewer";
import { element } from "./data";

const RADIANS_A_PIXEL = 0.01;
const TURN_A_SECOND = 0.45;
const SLOW = 0.25;
const KEY_PIXELS: Record<string, [number, number]> = {
  ArrowLeft: [-15, 0],
  ArrowRight: [15, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};
const ANGLES: Record<string, Pick<View, "turn" | "tilt">> = {
  front: { turn: 0, tilt: 0.12 },
  side: { turn: Math.PI / 2, tilt: 0 },
  top: { turn: Math.PI, tilt: Math.PI / 2 },
};

/** Wires the buttons and the canvas to a view, and returns what moves that view on by some seconds. */
export function attachControls(canvas: HTMLCanvasElement, view: View): (seconds: number) => void {
  const [play, turn, slow] = [toggle("play"), toggle("turn"), toggle("slow")];
  const scrub = element<HTMLInputElement>("[data-scrub]");
  play.checked = turn.checked = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  function drag(right: number, down: number): void {
    turn.checked = false;
    view.turn += right * RADIANS_A_PIXEL;
    view.tilt = MathUtils.clamp(view.tilt + down * RADIANS_A_PIXEL, 0, Math.PI / 2);
  }

  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) drag(event.movementX, event.movementY);
  });
  canvas.addEventListener("keydown", (event) => {
    const pixels = KEY_PIXELS[event.key];
    if (!pixels) return;
    event.preventDefault();
    drag(...pixels);
  });
  for (const [name, angle] of Object.entries(ANGLES)) {
    element(`[data-angle=${name}]`).addEventListener("click", () => {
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
  return element(`input[name=${name}]`);
}
