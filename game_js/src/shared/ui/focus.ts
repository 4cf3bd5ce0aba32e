import type { Direction } from "./direction";
import { findAll } from "./dom";

function controlsOf(layer: HTMLElement): HTMLElement[] {
  return findAll("button, a, input, video", layer).filter(
    (control) => control.getAttribute("tabindex") !== "-1" && control.offsetParent !== null,
  );
}

/** Keeps Tab inside a dialog. */
export function wrapTab(dialog: HTMLElement, event: KeyboardEvent): void {
  const controls = controlsOf(dialog);
  if (event.shiftKey) controls.reverse();
  const index = controls.indexOf(document.activeElement as HTMLElement);
  if (index !== -1 && index < controls.length - 1) return;
  event.preventDefault();
  controls[0]?.focus();
}

/** Moves the focus to the nearest control that lies that way. */
export function moveFocus(layer: HTMLElement, direction: Direction): void {
  const controls = controlsOf(layer);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    (controls.find((control) => control.matches("[data-first]")) ?? controls[0])?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, cost: costOf(from, control.getBoundingClientRect(), direction) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((one, other) => one.cost - other.cost);
  nearest?.control.focus();
}

function costOf(from: DOMRect, to: DOMRect, { right, up }: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [along, across] = right ? [gapX, gapY] : [gapY, gapX];
  const isAhead = along >= 0 && (to.left - from.left) * right + (from.top - to.top) * up > 0;
  // Straying sideways costs more, so that the focus keeps to its row or column.
  return isAhead ? along + 3 * Math.max(0, across) : Number.POSITIVE_INFINITY;
}
