/** What each action would affect. The rules and the target markers both ask here, so a marker never lies. */

import { directionOf, stickBearing } from "./compass";
import {
  advanced,
  cheapest,
  directionTo,
  distance,
  distanceToBound,
  dot,
  nearestBound,
  pointOf,
  rayToBound,
} from "./geometry";
import { buildingsNear } from "./nearby";
import { boxGap, distanceOutside, gapTo, outlineAt } from "./outline";
import { buildingsWithin } from "./scoring";
import type { Building, Car, Point, Round, Targets } from "./types";

/** The cosine of 110°: a claw reaches either side, but not what only the tail touches. */
const CLAW_ARC = -0.34;
/** The cosine of 25°: the most that a throw is steered, unless it would be wasted. */
const THROW_CONE = 0.906;
/** A steered car aims this far inside a corner, so that it never grazes past. */
const CORNER_INSET = 0.5;
const FAR_CORNERS = [-Infinity, Infinity].flatMap((x) => [-Infinity, Infinity].map((z) => ({ x, z })));

export function targets(round: Round): Targets {
  if (round.ending) return { claw: null, grab: null, throw: null };
  const carrying = round.monster.heldCar !== null;
  return {
    claw: clawTarget(round)?.id ?? null,
    grab: carrying ? null : (grabTarget(round)?.id ?? null),
    throw: throwLine(round)?.building ?? null,
  };
}

/** The stick leads the body, which may be mid-turn or unable to turn. */
function aimOf({ monster }: Round): Point {
  return monster.stick === 0 ? monster.heading : directionOf(stickBearing(monster.stick));
}

export function inClawReach(round: Round, building: Building, bearing: number): boolean {
  const { reach } = round.tuning.claw;
  const outline = outlineAt(round.footprint, bearing);
  return (
    boxGap(outline, round.monster, building) <= reach && gapTo(outline, round.monster, building) <= reach
  );
}

export function clawTarget(round: Round): Building | null {
  const { monster } = round;
  const aim = aimOf(round);
  const outline = outlineAt(round.footprint, monster.bearing);
  return cheapest(buildingsNear(round, outline, monster, round.tuning.claw.reach), (building) => {
    if (building.health === 0 || !inClawReach(round, building, monster.bearing)) return Infinity;
    const towards = directionTo(monster, nearestBound(building, monster));
    if (Math.max(dot(towards, aim), dot(towards, monster.heading)) < CLAW_ARC) return Infinity;
    // Between two buildings about equally ahead, finish the weaker.
    return building.health * 0.02 - dot(towards, aim);
  });
}

export function grabTarget(round: Round): Car | null {
  const { monster } = round;
  const { grabReach } = round.tuning.car;
  const outline = outlineAt(round.footprint, monster.bearing);
  return cheapest(round.cars, (car) => {
    const x = car.x - monster.x;
    const z = car.z - monster.z;
    const beyondBox = Math.max(x - outline.maxX, outline.minX - x, z - outline.maxZ, outline.minZ - z);
    if (car.state !== "parked" || beyondBox > grabReach) return Infinity;
    return distanceOutside(outline, monster, car) <= grabReach ? distance(monster, car) : Infinity;
  });
}

/** The first standing building along a ray, within the range. */
export function firstWall(
  round: Round,
  from: Point,
  direction: Point,
  range = round.tuning.car.throwRange,
): Building | null {
  return cheapest(round.buildings, (building) => {
    const run = building.health === 0 ? Infinity : rayToBound(building, from, direction);
    return run <= range ? run : Infinity;
  });
}

/**
 * Straight along the aim if that strikes a wall; otherwise bent as little as it takes to strike one.
 * A sharp bend is kept for a car whose blast would otherwise reach nothing.
 */
export function throwDirection(round: Round, aim = aimOf(round)): Point {
  const { monster } = round;
  const { throwRange, blastRadius } = round.tuning.car;
  if (firstWall(round, monster, aim)) return aim;
  const choices = round.buildings
    .filter((building) => building.health > 0 && distanceToBound(building, monster) <= throwRange)
    .flatMap(insetCorners)
    .filter((corner) => distance(monster, corner) <= throwRange)
    .map((corner) => directionTo(monster, corner));
  const nearest = cheapest(choices, (choice) => -dot(choice, aim)) ?? aim;
  if (dot(nearest, aim) >= THROW_CONE) return nearest;
  const wasted = buildingsWithin(round, advanced(monster, aim, throwRange), blastRadius).length === 0;
  return wasted && round.rules > 1 ? nearest : aim;
}

/** Where the car in hand would fly and burst, if it were thrown now. */
export function throwLine(round: Round): { from: Point; to: Point; building: number | null } | null {
  const { monster } = round;
  if (round.ending || monster.heldCar === null) return null;
  const direction = throwDirection(round);
  const wall = firstWall(round, monster, direction);
  const run = wall ? rayToBound(wall, monster, direction) : round.tuning.car.throwRange;
  return { from: pointOf(monster), to: advanced(monster, direction, run), building: wall?.id ?? null };
}

function insetCorners(building: Building): Point[] {
  return FAR_CORNERS.map((corner) => nearestBound(building, corner, CORNER_INSET));
}
