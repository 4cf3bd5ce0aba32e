import { findAll } from "../../../shared/ui/dom";
import type { Router } from "./router";

/** Presses further apart than this, in pixels, are aimed and not mashed. */
const MASH_RADIUS = 28;
/** How far beside a button, in pixels, a hurried thumb may land. */
const THUMB_SLACK = 12;
/** To the guard, every press on the round's touch controls comes from one source. */
const THUMBS = "thumbs";

/** Drops every tap or click that was meant for the screen before. */
export function guardClicks(router: Router): void {
  const controls = findAll("[data-touch], .stick");
  /** Where those were when the round was last touched. */
  let places: DOMRect[] = [];
  let last = { x: 0, y: 0, inRound: false };
  let admitted = true;

  function notePress(event: PointerEvent): void {
    const { pointerType, clientX: x, clientY: y, target, timeStamp } = event;
    const inRound = router.target.inRound();
    if (pointerType === "touch") router.using("touch");
    if (inRound) places = controls.map((control) => control.getBoundingClientRect());
    if (Math.hypot(x - last.x, y - last.y) > MASH_RADIUS) router.guard.forget("pointer");
    const control = target instanceof Element ? target.closest("button, a") : null;
    const isAimed = router.guard.admits("pointer", control, timeStamp);
    const isForMenu = places.some((place) => isNear(place, x, y))
      ? router.isForMenu(THUMBS, timeStamp)
      : !router.target.isArriving();
    admitted = isAimed && (inRound || isForMenu);
    // The second half of a double tap on Resume would spend the stomp.
    if (inRound && !last.inRound && !isAimed && control) event.stopPropagation();
    last = { x, y, inRound };
  }

  function vetClick(event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    const outlastedRound = last.inRound && !router.target.inRound();
    if (byKeyboard || (admitted && !outlastedRound)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", vetClick, { capture: true });
}

function isNear({ left, right, top, bottom, width }: DOMRect, x: number, y: number): boolean {
  return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) <= THUMB_SLACK;
}
