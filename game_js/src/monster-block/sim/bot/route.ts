/** Finds the way between buildings, and turns it into a stick. */

import { clamp } from "../../../shared/deterministic/clamp";
import { GRID } from "../city";
import { quantiseStick } from "../compass";
import { cheapest, directionTo, distance, rayToBound } from "../geometry";
import type { Building, Point, Round } from "../types";

/** A sight line keeps this far from walls. Steering takes the shoulders round whatever else they catch. */
const WALL_CLEARANCE = 1.5;

export function crossingsOf({ tuning: { city } }: Round): Point[] {
  const avenues = Array.from({ length: GRID + 1 }, (_, index) => (index - GRID / 2) * city.spacing);
  return avenues.flatMap((z) => avenues.map((x) => ({ x, z })));
}

/** Whether a walk from one point to the other passes every standing building but the one it is going to. */
export function inSight(round: Round, from: Point, to: Point, except: Building | null = null): boolean {
  const direction = directionTo(from, to);
  const length = distance(from, to);
  return round.buildings.every((building) => {
    if (building.health === 0 || building === except) return true;
    const clearance = Math.min(wallGap(building, from), wallGap(building, to));
    return rayToBound(building, from, direction, clamp(clearance - 0.1, 0, WALL_CLEARANCE)) > length;
  });
}

function wallGap(building: Building, point: Point): number {
  return Math.max(
    Math.abs(point.x - building.x) - building.width / 2,
    Math.abs(point.z - building.z) - building.depth / 2,
  );
}

export function blocksApart(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.z - b.z);
}

/** The points to pass on the way, ending with `goal`. Avenues are always open, so two turns reach anywhere. */
export function routeTo(round: Round, goal: Point, except: Building | null = null): Point[] {
  const { monster } = round;
  if (inSight(round, monster, goal, except)) return [goal];
  const crossings = crossingsOf(round);
  const entries = crossings.filter((crossing) => inSight(round, monster, crossing));
  const exits = crossings.filter((crossing) => inSight(round, crossing, goal, except));
  const pairs = entries.flatMap((entry) => exits.map((exit): [Point, Point] => [entry, exit]));
  const best = cheapest(pairs, ([a, b]) => distance(monster, a) + blocksApart(a, b) + distance(b, goal));
  if (!best) return [goal];
  const [entry, exit] = best;
  return [entry, { x: entry.x, z: exit.z }, exit, goal];
}

/** Close enough to a turning point to head for the next. */
const PASSED = 1;

/** The stick toward the route's next point. Points are dropped from `route` as they are passed. */
export function follow(round: Round, route: Point[]): number {
  const { monster } = round;
  while (route.length > 1 && distance(monster, route[0] as Point) < PASSED) route.shift();
  const next = route[0] ?? monster;
  return quantiseStick(next.x - monster.x, next.z - monster.z, monster.stick);
}
