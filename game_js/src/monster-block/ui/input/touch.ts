import { find, findAll } from "../../../shared/ui/dom";
import type { Action } from "./actions";
import { guardClicks } from "./clicks";
import { clickForOtherFingers } from "./other-fingers";
import type { Router } from "./router";

/** Shares of the joystick's radius. */
const DEAD_ZONE = 0.2;
const KNOB_TRAVEL = 0.62;

export function listenToPointers(router: Router): void {
  guardClicks(router);
  clickForOtherFingers();
  for (const button of findAll("[data-touch]")) listenToButton(button, router);
  listenToStick(find("[data-stick]"), router);
  // A finger resting on a button would otherwise open the context menu, which cancels every touch.
  find("#round").addEventListener("contextmenu", (event) => event.preventDefault());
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
  let thumb: number | null = null;
  /** Null until the thumb next shows where it is. */
  let centre: { x: number; y: number; radius: number } | null = null;

  function centreFor({ clientX, clientY }: PointerEvent, always: boolean): NonNullable<typeof centre> {
    const { left, top, width } = ring.getBoundingClientRect();
    const radius = width / 2;
    const offset = { x: clientX - left - radius, y: clientY - top - radius };
    const { x, y } = always || Math.hypot(offset.x, offset.y) > radius ? offset : { x: 0, y: 0 };
    ring.style.transform = `translate(${x}px, ${y}px)`;
    return { x: left + radius + x, y: top + radius + y, radius };
  }

  function steer(event: PointerEvent): void {
    if (event.pointerId !== thumb) return;
    centre ??= centreFor(event, true);
    const [x, y] = [event.clientX - centre.x, event.clientY - centre.y];
    const reach = Math.hypot(x, y) / centre.radius;
    const shown = Math.min(1, KNOB_TRAVEL / reach);
    knob.style.transform = `translate(${x * shown}px, ${y * shown}px)`;
    if (reach < DEAD_ZONE) controls.release("joystick", event.timeStamp);
    else controls.hold("joystick", { right: x / centre.radius, up: -y / centre.radius }, event.timeStamp);
  }

  function rest(time: number): void {
    centre = null;
    ring.style.transform = knob.style.transform = "";
    controls.release("joystick", time);
  }

  zone.addEventListener("pointerdown", (event) => {
    if (thumb !== null && zone.hasPointerCapture(thumb)) return;
    capture(zone, event);
    rest(event.timeStamp);
    thumb = event.pointerId;
    centre = centreFor(event, false);
    steer(event);
  });
  zone.addEventListener("pointermove", steer);
  onRelease(zone, ({ pointerId, timeStamp }) => {
    if (pointerId !== thumb) return;
    thumb = null;
    rest(timeStamp);
  });
  // Turning the phone moves the page under the thumb. A toolbar that slides away changes only the height.
  let width = innerWidth;
  addEventListener("resize", ({ timeStamp }) => {
    if (innerWidth !== width) rest(timeStamp);
    width = innerWidth;
  });
}
