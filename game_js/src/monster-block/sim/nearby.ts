/** Spares each question about the monster's surroundings a look at every building. */

import type { Outline } from "./outline";
import type { Building, Point, Round } from "./types";

/** A list serves until the monster has gone about this far. */
const SLACK = 1.5;

/** Buildings never move, so the last answer holds for any square within its own. */
const last = { among: [] as readonly Building[], x: 0, z: 0, half: 0, found: [] as readonly Building[] };

/** In their order: every building, fallen or not, whose `boxGap` is within `range`, and perhaps some more. */
export function buildingsNear(
  { buildings }: Round,
  outline: Outline,
  { x, z }: Point,
  range: number,
): readonly Building[] {
  const needed = outline.radius + range;
  const room = last.half - needed;
  if (buildings !== last.among || Math.abs(x - last.x) >= room || Math.abs(z - last.z) >= room)
    search(buildings, x, z, needed + SLACK);
  return last.found;
}

function search(among: readonly Building[], x: number, z: number, half: number): void {
  // With a little over, so that rounding cannot leave one out.
  const reach = half + 1e-6;
  const found = among.filter(
    (building) =>
      Math.abs(building.x - x) < reach + building.width / 2 &&
      Math.abs(building.z - z) < reach + building.depth / 2,
  );
  Object.assign(last, { among, x, z, half, found });
}
