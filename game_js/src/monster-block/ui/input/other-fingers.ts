/** A browser's own click follows the finger's lift by no more than this. */
const CLICK_MILLISECONDS = 350;

/** Browsers click only for a finger that is alone on the screen, and a player's thumb rests on the joystick. */
export function clickForOtherFingers(): void {
  const fingers = new Map<number, { button: HTMLElement | null; alone: boolean }>();
  let clickedAt = -Infinity;

  function press({ pointerType, pointerId, isPrimary, target }: PointerEvent): void {
    clickedAt = -Infinity;
    if (pointerType !== "touch") return;
    // The first finger of a touch: any that are still listed lifted unseen.
    if (isPrimary) fingers.clear();
    for (const finger of fingers.values()) finger.alone = false;
    fingers.set(pointerId, { button: buttonAround(target), alone: isPrimary });
  }

  function lift({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    const { button, alone } = fingers.get(pointerId) ?? {};
    fingers.delete(pointerId);
    if (!button || alone || buttonAround(document.elementFromPoint(clientX, clientY)) !== button) return;
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    clickedAt = timeStamp;
  }

  /** For a browser that does click. */
  function dropSecondClick(event: MouseEvent): void {
    if (!event.isTrusted || event.timeStamp - clickedAt > CLICK_MILLISECONDS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId), { capture: true });
  addEventListener("click", dropSecondClick, { capture: true });
}

/** The round's own buttons act when they are pressed. */
function buttonAround(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest("button:not([data-touch]):enabled, a[href]") : null;
}
