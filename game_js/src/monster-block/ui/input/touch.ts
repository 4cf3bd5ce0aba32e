import { find, findAll } from "../../../shared/ui/dom";
import type { Action } from "./actions";
import type { Router } from "./router";

/** Shares of the joystick's radius. */
const DEAD_ZONE = 0.2;
const KNOB_TRAVEL = 0.62;
/** Presses further apart than this, in pixels, are aimed and not mashed. */
const MASH_RADIUS = 28;

export function listenToPointers(router: Router): void {
  guardClicks(router);
  for (const button of findAll("[data-touch]")) listenToButton(button, router);
  listenToStick(find("[data-stick]"), router);
  // A finger resting on a button would otherwise open the context menu, which cancels every touch.
  find("#round").addEventListener("contextmenu", (event) => event.preventDefault());
}

function guardClicks(router: Router): void {
  let last = { x: 0, y: 0 };
  let admitted = true;

  function notePress({ pointerType, clientX: x, clientY: y, target, timeStamp }: PointerEvent): void {
    if (pointerType === "touch") router.using("touch");
    if (Math.hypot(x - last.x, y - last.y) > MASH_RADIUS) router.guard.forget("pointer");
    last = { x, y };
    const control = target instanceof Element ? target.closest("button, a") : null;
    admitted = router.guard.admits("pointer", control, timeStamp);
  }

  function vetClick(event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    if (admitted || byKeyboard) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", vetClick, { capture: true });
}

/** A touch ends when it lifts, when the system cancels it, or when its element is hidden. */
function onRelease(element: HTMLElement, release: (event: PointerEvent) => void): void {
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, release);
  }
}

function capture(element: HTMLElement, event: PointerEvent): void {
  event.preventDefault();
  if (event.isTrusted) element.setPointerCapture(event.pointerId);
}

function listenToButton(button: HTMLElement, router: Router): void {
  const action = button.dataset.touch as Action;
  button.addEventListener("pointerdown", (event) => {
    capture(button, event);
    router.controls.hold(`pointer ${event.pointerId}`, action, event.timeStamp);
  });
  onRelease(button, (event) => router.controls.release(`pointer ${event.pointerId}`, event.timeStamp));
}

/** The joystick comes to the thumb when the thumb lands beside it. */
function listenToStick(zone: HTMLElement, { controls }: Router): void {
  const ring = find(".stick", zone);
  const knob = find("i", ring);
  let grip: { pointerId: number; x: number; y: number; radius: number } | null = null;

  function steer({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    if (pointerId !== grip?.pointerId) return;
    const [x, y] = [clientX - grip.x, clientY - grip.y];
    const reach = Math.hypot(x, y) / grip.radius;
    const shown = Math.min(1, KNOB_TRAVEL / reach);
    knob.style.translate = `${x * shown}px ${y * shown}px`;
    if (reach < DEAD_ZONE) controls.release("joystick", timeStamp);
    else controls.hold("joystick", { right: x / grip.radius, up: -y / grip.radius }, timeStamp);
  }

  zone.addEventListener("pointerdown", (event) => {
    if (grip && zone.hasPointerCapture(grip.pointerId)) return;
    capture(zone, event);
    ring.style.translate = "";
    const { left, top, width } = ring.getBoundingClientRect();
    const radius = width / 2;
    const offset = { x: event.clientX - left - radius, y: event.clientY - top - radius };
    const shift = Math.hypot(offset.x, offset.y) > radius ? offset : { x: 0, y: 0 };
    ring.style.translate = `${shift.x}px ${shift.y}px`;
    grip = { pointerId: event.pointerId, x: left + radius + shift.x, y: top + radius + shift.y, radius };
    steer(event);
  });
  zone.addEventListener("pointermove", steer);
  onRelease(zone, ({ pointerId, timeStamp }) => {
    if (pointerId !== grip?.pointerId) return;
    grip = null;
    ring.style.translate = knob.style.translate = "";
    controls.release("joystick", timeStamp);
  });
}
