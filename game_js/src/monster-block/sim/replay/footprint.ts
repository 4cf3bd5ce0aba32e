/** A footprint inside a replay: exact when written, and untrusted when read. */

import type { Tuning } from "#data";
import { distance, lengthOf } from "../geometry";
import type { Footprint, Point } from "../types";
import { type Coder, codeNumber } from "./coder";

const MAX_CORNERS = 16;
const COUNT_BITS = 5;
/** The pipeline rounds corners to this grid, so whole steps lose nothing. */
const STEPS_PER_UNIT = 10_000;
const STEP_BITS = 20;
/** How far that rounding may push a corner out of line. */
const ROUNDING = 2 / STEPS_PER_UNIT;

/** To decode, give no `footprint`. */
export function codeFootprint(code: Coder, footprint: Footprint = []): Footprint {
  const coordinate = (value = 0): number => {
    const sign = code("corner sign", value < 0) ? -1 : 1;
    return (sign * codeNumber(code, "corner", STEP_BITS, stepsIn(value))) / STEPS_PER_UNIT;
  };
  const length = codeNumber(code, "corners", COUNT_BITS, footprint.length);
  return Array.from({ length }, (_, index) => [
    coordinate(footprint[index]?.[0]),
    coordinate(footprint[index]?.[1]),
  ]);
}

export function codesExactly(footprint: Footprint): boolean {
  return footprint
    .flat()
    .every((value) => stepsIn(value) < 1 << STEP_BITS && stepsIn(value) / STEPS_PER_UNIT === Math.abs(value));
}

/** A convex polygon that is no wider than a street and no longer than a crossing. */
export function isPlayable(footprint: Footprint, city: Tuning["city"]): boolean {
  if (footprint.length < 3 || footprint.length > MAX_CORNERS) return false;
  const corners = footprint.map(([x, z]) => ({ x, z }));
  const street = city.spacing - city.maxPlan;
  const crossing = lengthOf(street, street);
  const fits = (a: Point) =>
    lengthOf(a.x, a.z) <= crossing && corners.every((b) => b.x - a.x <= street && distance(a, b) <= crossing);
  return corners.every(fits) && isConvex(corners);
}

function isConvex(corners: readonly Point[]): boolean {
  const edges = corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] as Point }));
  const winding = Math.sign(edges.reduce((sum, { from, to }) => sum + from.x * to.z - from.z * to.x, 0));
  const isInside = (corner: Point, from: Point, to: Point) =>
    winding * ((to.x - from.x) * (corner.z - from.z) - (to.z - from.z) * (corner.x - from.x)) >=
    -ROUNDING * (distance(from, to) + distance(from, corner));
  return (
    winding !== 0 && edges.every(({ from, to }) => corners.every((corner) => isInside(corner, from, to)))
  );
}

function stepsIn(value: number): number {
  return Math.round(Math.abs(value) * STEPS_PER_UNIT);
}
