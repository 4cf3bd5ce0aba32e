/** Shares no code with the collision solver, so that it can find that solver's faults. */
import type { Building, Point, Round } from "../sim";

/** Whether any of the footprint is inside a standing building or off the platform. */
export function overlaps(round: Round): boolean {
  const { x: atX, z: atZ, heading } = round.monster;
  const corners: Point[] = [];
  let left = Infinity;
  let right = -Infinity;
  let back = Infinity;
  let front = -Infinity;
  for (const corner of round.footprint) {
    const x = atX + corner[0] * heading.z + corner[1] * heading.x;
    const z = atZ + corner[1] * heading.z - corner[0] * heading.x;
    corners.push({ x, z });
    if (x < left) left = x;
    if (x > right) right = x;
    if (z < back) back = z;
    if (z > front) front = z;
  }
  if (Math.max(-left, right, -back, front) > round.tuning.city.platform / 2) return true;
  for (const building of round.buildings) {
    const { x, z, width, depth } = building;
    const isNear =
      left < x + width / 2 && right > x - width / 2 && back < z + depth / 2 && front > z - depth / 2;
    if (isNear && building.health > 0 && clipTo(building, corners).length > 0) return true;
  }
  return false;
}

function clipTo({ x, z, width, depth }: Building, polygon: Point[]): Point[] {
  const column = clip(clip(polygon, -1, 0, x + width / 2), 1, 0, width / 2 - x);
  return clip(clip(column, 0, -1, z + depth / 2), 0, 1, depth / 2 - z);
}

/** The part of a polygon in which `x × alongX + z × alongZ + offset` is positive. */
function clip(polygon: Point[], alongX: number, alongZ: number, offset: number): Point[] {
  const kept: Point[] = [];
  for (let index = 0; index < polygon.length; index++) {
    const from = polygon[index] as Point;
    const to = polygon[index + 1 < polygon.length ? index + 1 : 0] as Point;
    const a = from.x * alongX + from.z * alongZ + offset;
    const b = to.x * alongX + to.z * alongZ + offset;
    if (a > 0) kept.push(from);
    if (a > 0 === b > 0) continue;
    const share = a / (a - b);
    kept.push({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share });
  }
  return kept;
}
