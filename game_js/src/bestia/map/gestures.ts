import type { Camera } from "./camera";
import type { Point } from "./hex";

const TAP_SLOP_PIXELS = 8;
/** A throw's speed is that of its last moments, so a finger that has rested throws nothing. */
const THROW_MS = 90;
const WHEEL_ZOOM = { notch: 0.0025, pinch: 0.012 };
const PIXELS_A_LINE = 33;

/** Drag, throw, pinch and wheel. A press that does not move is left to become a click. */
export function watchGestures(surface: HTMLElement, camera: Camera, onMove: () => void): void {
  const fingers = new Map<number, Point>();
  let trail: (Point & { time: number })[] = [];
  let dragged = false;

  const grip = (): Point & { spread: number } => {
    const [first = { x: 0, y: 0 }, second = first] = fingers.values();
    const spread = Math.hypot(second.x - first.x, second.y - first.y);
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pixelOf(event, surface));
    dragged = fingers.size > 1;
    trail = [];
    camera.stop();
  });

  addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const pixel = pixelOf(event, surface);
    if (!dragged && Math.hypot(pixel.x - last.x, pixel.y - last.y) < TAP_SLOP_PIXELS) return;
    dragged = true;
    surface.classList.add("dragged");
    const before = grip();
    fingers.set(event.pointerId, pixel);
    const after = grip();
    const zoom = before.spread && after.spread ? after.spread / before.spread : 1;
    camera.place(camera.pointAt(before), after, camera.scale * zoom);
    if (fingers.size === 1) trail = [...trail.slice(-15), { ...pixel, time: event.timeStamp }];
    onMove();
  });

  const release = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    surface.classList.remove("dragged");
    const first = trail.find(({ time }) => event.timeStamp - time < THROW_MS);
    const last = trail.pop();
    if (first && last && first.time < last.time) {
      const seconds = Math.max(0.016, (event.timeStamp - first.time) / 1000);
      camera.coast({ x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds });
    }
    onMove();
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  surface.addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has no detail.
      if (!dragged || !event.detail) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
  surface.addEventListener("dragstart", (event) => event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch comes as a wheel with Ctrl.
      const rate = event.ctrlKey ? WHEEL_ZOOM.pinch : WHEEL_ZOOM.notch;
      const turned = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
      camera.zoomBy(Math.exp(-Math.max(-0.5, Math.min(0.5, turned * rate))), pixelOf(event, surface));
      onMove();
    },
    { passive: false },
  );
}

export function pixelOf(event: MouseEvent, surface: HTMLElement): Point {
  const { left, top } = surface.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
