import { clamp } from "../../shared/deterministic/clamp";
import { clawTarget, inClawReach } from "./aim";
import { isClear, nearestClear } from "./collision";
import {
  bearingOf,
  directionOf,
  FULL_TURN,
  HALF_TURN,
  QUARTER_TURN,
  stickBearing,
  turnBetween,
  wrapBearing,
} from "./compass";
import { advanced, directionTo, distance, nearestBound, place, pointOf, rayToBound } from "./geometry";
import { outlineAt } from "./outline";
import { chooseLane, easiestLane, type Lane, travelAlong } from "./steering";
import { type Building, type Point, type Round, TICKS_PER_SECOND } from "./types";

/** The most that turning may push the monster in one tick. A turn that needs more takes longer. */
export const MAX_TURN_SHOVE = 0.15;
/** A turn is first tried in steps of this many bearings, each of which may push this far. */
const TRIAL_TURN_STEP = 4;
const TRIAL_TURN_SHOVE = 0.8;
const TURN_RETRY_TICKS = 30;

export function move(round: Round): void {
  const { monster } = round;
  const from = pointOf(monster);
  const target = monster.clawCooldown > 0 || monster.clawHeld ? clawTarget(round) : null;
  if (monster.stick !== 0) walk(round, stickBearing(monster.stick), target);
  else stand(round, target);
  monster.speed = distance(from, monster) * TICKS_PER_SECOND;
}

function walk(round: Round, requested: number, target: Building | null): void {
  const { monster, tuning } = round;
  const factor = monster.clawCooldown > 0 ? tuning.monster.clawingSpeedFactor : 1;
  const stride = (tuning.monster.speed * factor) / TICKS_PER_SECOND;
  // Pushing at the building being clawed must not slide the monster off it.
  const gripping = target !== null && rayToBound(target, monster, directionOf(requested)) < Infinity;
  let lane = gripping ? null : chooseLane(round, requested);
  if (!gripping && !lane && !mayTurn(round, requested)) lane = easiestLane(round, requested);
  monster.lane = lane?.bearing ?? null;
  turn(round, bearingToTake(round, requested, lane));
  if (stride === 0) return;
  if (!gripping) {
    slide(round, lane ? travelAlong(lane, requested, stride) : directionOf(requested), stride);
    return;
  }
  const closer = advanced(monster, directionOf(requested), stride);
  if (isClear(round, outlineAt(round.footprint, monster.bearing), closer)) place(monster, closer);
}

/** Squares up to the building being clawed, as far as that keeps it in reach. */
function stand(round: Round, target: Building | null): void {
  const { monster } = round;
  monster.lane = null;
  monster.turningTo = null;
  if (!target) return;
  const goal = bearingOf(directionTo(monster, nearestBound(target, monster)));
  if (canTurn(round, goal)) turn(round, goal, (bearing) => inClawReach(round, target, bearing));
}

/** A turn that cannot be finished is not begun: the monster backs down the lane, or keeps its heading. */
function bearingToTake(round: Round, requested: number, lane: Lane | null): number {
  const { bearing } = round.monster;
  const goal = lane?.bearing ?? requested;
  if (mayTurn(round, goal)) return goal;
  if (!lane) return bearing;
  return Math.abs(turnBetween(bearing, goal)) <= QUARTER_TURN ? goal : wrapBearing(goal + HALF_TURN);
}

/** Once begun, a turn goes on until something blocks it, however its own shoves change the outlook. */
function mayTurn(round: Round, goal: number): boolean {
  const { monster } = round;
  if (monster.turnCooldown > 0) monster.turningTo = null;
  else if (monster.turningTo !== goal) monster.turningTo = canTurn(round, goal) ? goal : null;
  return monster.turningTo === goal;
}

function canTurn(round: Round, goal: number): boolean {
  let { bearing } = round.monster;
  let pivot: Point | null = round.monster;
  while (pivot && bearing !== goal) {
    bearing = wrapBearing(bearing + clamp(turnBetween(bearing, goal), -TRIAL_TURN_STEP, TRIAL_TURN_STEP));
    pivot = nearestClear(round, outlineAt(round.footprint, bearing), pivot, TRIAL_TURN_SHOVE);
  }
  return pivot !== null;
}

/** One bearing at a time, each from a clear place, so that no tail can skip across a corner. */
function turn(round: Round, goal: number, allowed: (bearing: number) => boolean = () => true): void {
  const { monster } = round;
  const rate = (round.tuning.monster.turnDegreesPerSecond / 360 / TICKS_PER_SECOND) * FULL_TURN;
  let room = MAX_TURN_SHOVE;
  for (let steps = Math.round(rate); steps > 0 && monster.bearing !== goal; steps--) {
    const bearing = wrapBearing(monster.bearing + Math.sign(turnBetween(monster.bearing, goal)));
    const clear = nearestClear(round, outlineAt(round.footprint, bearing), monster, TRIAL_TURN_SHOVE);
    const shove = clear ? distance(monster, clear) : Infinity;
    if (!clear || shove > room) {
      // Edge toward the place where the next bearing fits, and take it on a later tick.
      const nearer =
        clear !== null && (slide(round, directionTo(monster, clear), room) || room < MAX_TURN_SHOVE);
      if (!nearer && monster.turningTo === goal) monster.turnCooldown = TURN_RETRY_TICKS;
      return;
    }
    if (!allowed(bearing)) return;
    room -= shove;
    place(monster, clear);
    monster.bearing = bearing;
    monster.heading = directionOf(bearing);
  }
}

/** Tells whether it got anywhere. */
function slide(round: Round, direction: Point, stride: number): boolean {
  const { monster } = round;
  const outline = outlineAt(round.footprint, monster.bearing);
  // Slipping round a corner can add to a step. Half a step and its shove never come to more than a whole one.
  for (const length of [stride, stride / 2]) {
    const clear = nearestClear(round, outline, advanced(monster, direction, length), length);
    const covered = clear ? distance(monster, clear) : Infinity;
    if (clear && covered <= stride + 1e-6) {
      place(monster, clear);
      return covered > stride / 10;
    }
  }
  return false;
}
