import { clamp } from "../deterministic/clamp";

/** The model's turn and the camera's tilt, in radians. */
export interface Orbit {
  turn: number;
  tilt: number;
}

const RADIANS_A_PIXEL = 0.01;
const KEY_PIXELS: Record<string, [number, number]> = {
  ArrowLeft: [-15, 0],
  ArrowRight: [15, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

/** Lets a pointer or the arrow keys change `orbit`. */
export function listenToDrags(canvas: HTMLElement, orbit: Orbit, onDrag: () => void): void {
  function drag(right: number, down: number): void {
    onDrag();
    orbit.turn += right * RADIANS_A_PIXEL;
    orbit.tilt = clamp(orbit.tilt + down * RADIANS_A_PIXEL, 0, Math.PI / 2);
  }

  let last: PointerEvent | null = null;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId || !canvas.hasPointerCapture(event.pointerId)) return;
    // Phones give no movementX.
    drag(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  canvas.addEventListener("keydown", (event) => {
    const pixels = KEY_PIXELS[event.key];
    if (!pixels || event.target !== canvas) return;
    event.preventDefault();
    drag(...pixels);
  });
}
