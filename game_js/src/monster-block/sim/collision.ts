import { advanced, lengthOf } from "./geometry";
import { buildingsNear } from "./nearby";
import { boxGap, gapAlong, isNearer, type Outline, partingAxis } from "./outline";
import type { Point, Round } from "./types";

/** Rounding error that a contact may keep. Far below the wall margin. */
const TOLERANCE = 1e-7;

/** A shove must have at least `depth` along this unit vector. */
interface Limit extends Point {
  depth: number;
}

/** How far from the centre the outline may go along either axis. */
export function edgeOf({ tuning: { city } }: Round): number {
  return city.platform / 2 - city.wallMargin;
}

export function isClear(round: Round, outline: Outline, pivot: Point): boolean {
  const margin = round.tuning.city.wallMargin - TOLERANCE;
  const furthest = Math.max(
    pivot.x + outline.maxX,
    -pivot.x - outline.minX,
    pivot.z + outline.maxZ,
    -pivot.z - outline.minZ,
  );
  if (furthest > edgeOf(round) + TOLERANCE) return false;
  for (const building of buildingsNear(round, outline, pivot, margin)) {
    if (building.health === 0 || boxGap(outline, pivot, building) >= margin) continue;
    if (isNearer(outline, pivot, building, margin)) return false;
  }
  return true;
}

/** Whether the outline is clear all the way from `pivot`, for `length` along a unit vector. */
export function isPathClear(
  round: Round,
  outline: Outline,
  pivot: Point,
  direction: Point,
  length: number,
): boolean {
  const margin = round.tuning.city.wallMargin - TOLERANCE;
  if (!isClear(round, outline, advanced(pivot, direction, length))) return false;
  for (const building of buildingsNear(round, outline, pivot, length + margin)) {
    if (building.health === 0 || boxGap(outline, pivot, building) >= length + margin) continue;
    let enter = 0;
    let leave = length;
    for (const axis of outline.axes) {
      const gap = gapAlong(axis, pivot, building) - margin;
      const rate = axis.x * direction.x + axis.z * direction.z;
      if (rate < 0) enter = Math.max(enter, -gap / rate);
      else if (gap >= 0) leave = 0;
      else if (rate > 0) leave = Math.min(leave, -gap / rate);
      if (enter >= leave) break;
    }
    if (enter < leave) return false;
  }
  return true;
}

/**
 * The nearest clear place to `pivot`, if there is one within `maxShove`.
 *
 * Each nearby building rules out one half-plane, and the answer lies on one boundary or where two cross.
 * Solving that outright leaves nothing to converge, so a tight street neither jitters nor leaks.
 */
export function nearestClear(round: Round, outline: Outline, pivot: Point, maxShove: number): Point | null {
  if (isClear(round, outline, pivot)) return pivot;
  const limits = limitsNear(round, outline, pivot, maxShove);
  let best: Point | null = null;
  let shortest = maxShove + TOLERANCE;
  for (const shove of candidateShoves(limits)) {
    const length = lengthOf(shove.x, shove.z);
    if (length < shortest && limits.every(({ x, z, depth }) => x * shove.x + z * shove.z >= depth - 1e-9)) {
      best = { x: pivot.x + shove.x, z: pivot.z + shove.z };
      shortest = length;
    }
  }
  return best;
}

function limitsNear(round: Round, outline: Outline, pivot: Point, range: number): Limit[] {
  const margin = round.tuning.city.wallMargin;
  const edge = edgeOf(round);
  const limits: Limit[] = [
    { x: 1, z: 0, depth: -edge - pivot.x - outline.minX },
    { x: -1, z: 0, depth: pivot.x + outline.maxX - edge },
    { x: 0, z: 1, depth: -edge - pivot.z - outline.minZ },
    { x: 0, z: -1, depth: pivot.z + outline.maxZ - edge },
  ];
  for (const building of buildingsNear(round, outline, pivot, margin + range)) {
    if (building.health === 0 || boxGap(outline, pivot, building) > margin + range) continue;
    const axis = partingAxis(outline, pivot, building);
    limits.push({ x: axis.x, z: axis.z, depth: margin - gapAlong(axis, pivot, building) });
  }
  return limits.filter(({ depth }) => depth >= -range);
}

function candidateShoves(limits: readonly Limit[]): Point[] {
  const shoves: Point[] = [];
  limits.forEach((a, index) => {
    shoves.push({ x: a.x * a.depth, z: a.z * a.depth });
    for (const b of limits.slice(0, index)) {
      const cross = a.x * b.z - a.z * b.x;
      if (Math.abs(cross) < TOLERANCE) continue;
      shoves.push({ x: (a.depth * b.z - b.depth * a.z) / cross, z: (b.depth * a.x - a.depth * b.x) / cross });
    }
  });
  return shoves;
}
