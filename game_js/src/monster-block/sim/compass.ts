/** Directions as whole numbers. A bearing counts from +Z towards +X. */

import { directionTo, dot } from "./geometry";
import type { Point } from "./types";

export const FULL_TURN = 256;
export const HALF_TURN = FULL_TURN / 2;
export const QUARTER_TURN = FULL_TURN / 4;

/** A stick is 0 at rest, or 1 to this. At 32, the camera's eight key directions land on streets and diagonals. */
export const STICK_DIRECTIONS = 32;
const STICK_STEP = FULL_TURN / STICK_DIRECTIONS;

/** Built by halving angles, because engines agree on square roots and not on sines. */
function buildDirections(): Point[] {
  let directions: Point[] = [
    { x: 0, z: 1 },
    { x: 1, z: 0 },
    { x: 0, z: -1 },
    { x: -1, z: 0 },
  ];
  while (directions.length < FULL_TURN) {
    directions = directions.flatMap((direction, index, all) => {
      const next = all[(index + 1) % all.length] as Point;
      return [direction, directionTo({ x: -next.x, z: -next.z }, direction)];
    });
  }
  return directions;
}

const DIRECTIONS = buildDirections();

export function wrapBearing(bearing: number): number {
  return bearing & (FULL_TURN - 1);
}

export function directionOf(bearing: number): Point {
  return DIRECTIONS[wrapBearing(bearing)] as Point;
}

/** The shorter way round, signed. */
export function turnBetween(from: number, to: number): number {
  return wrapBearing(to - from + HALF_TURN) - HALF_TURN;
}

/** The multiple of `step` that points most nearly along a vector. */
export function bearingOf(vector: Point, step = 1): number {
  let best = 0;
  for (let stride = HALF_TURN; stride >= step; stride /= 2) {
    const left = dot(directionOf(best + stride), vector);
    const right = dot(directionOf(best - stride), vector);
    if (Math.max(left, right) > dot(directionOf(best), vector)) best += left >= right ? stride : -stride;
  }
  return wrapBearing(best);
}

export function stickBearing(stick: number): number {
  return (stick - 1) * STICK_STEP;
}

/**
 * The stick for a direction on the ground; its length is ignored, and 0 or NaN is rest.
 * Given the previous stick, a thumb that trembles between two directions keeps to one.
 */
export function quantiseStick(x: number, z: number, previous = 0): number {
  if (!Number.isFinite(x + z) || (x === 0 && z === 0)) return 0;
  const vector = { x, z };
  const steady = STICK_STEP * 0.75;
  if (previous !== 0 && Math.abs(turnBetween(stickBearing(previous), bearingOf(vector))) <= steady) {
    return previous;
  }
  return bearingOf(vector, STICK_STEP) / STICK_STEP + 1;
}
