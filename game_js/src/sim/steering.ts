/** Reads the player's intent near walls: a stick that is roughly along a street runs down it at full speed. */

import { edgeOf, nearestClear } from "./collision";
import { directionOf, QUARTER_TURN, turnBetween, wrapBearing } from "./compass";
import { advanced, clamp, dot } from "./geometry";
import { outlineAt } from "./outline";
import type { Point, Round } from "./types";

/** Shorter than a claw's reach, so that a wall can be struck before it deflects the monster. */
const FEELER = 0.25;
const FEELER_SHOVE = 1.5;
const LOOK_AHEAD = 1;
/** Heading for a wall within this of its end means "round the corner". Any further in means "at this wall". */
const CORNER_CUT = 0.7;
/** A stick exactly between two streets keeps to the one it is on, unless that takes this much more sidestep. */
const LANE_LOYALTY = 0.4;

/** A street direction, and the sidesteps between which the whole body passes down it. */
export interface Lane {
  bearing: number;
  least: number;
  most: number;
}

/** The street to follow instead of `wish`; null on open ground, or when the stick points at a wall. */
export function chooseLane(round: Round, wish: number): Lane | null {
  if (!isObstructed(round, wish)) return null;
  const offStreet = wish % QUARTER_TURN;
  const before = offStreet <= QUARTER_TURN / 2 ? laneAlong(round, wish - offStreet) : null;
  const after = offStreet >= QUARTER_TURN / 2 ? laneAlong(round, wish - offStreet + QUARTER_TURN) : null;
  if (!before || !after) return before ?? after;
  return effortOf(round, before) <= effortOf(round, after) ? before : after;
}

/** A unit vector down the lane, which drifts sideways as the stick does for as long as the body still passes. */
export function travelAlong(lane: Lane, wish: number, stride: number): Point {
  const forward = directionOf(lane.bearing);
  const side = directionOf(lane.bearing + QUARTER_TURN);
  const wanted = clamp(dot(directionOf(wish), side), lane.least / stride, lane.most / stride);
  const drift = clamp(wanted, -0.8, 0.8);
  const ahead = Math.sqrt(1 - drift * drift);
  return { x: forward.x * ahead + side.x * drift, z: forward.z * ahead + side.z * drift };
}

function isObstructed(round: Round, wish: number): boolean {
  const direction = directionOf(wish);
  const feeler = advanced(round.monster, direction, FEELER);
  const clear = nearestClear(round, outlineAt(round.footprint, wish), feeler, FEELER_SHOVE);
  return !clear || dot(clear, direction) < dot(feeler, direction) - 1e-6;
}

function effortOf(round: Round, lane: Lane): number {
  const turn = Math.abs(turnBetween(round.monster.bearing, lane.bearing)) / QUARTER_TURN;
  return Math.max(0, lane.least, -lane.most) + LANE_LOYALTY * Math.min(turn, 2 - turn);
}

/** Works in the lane's own frame, where it runs along +Z as the footprint does. */
function laneAlong(round: Round, bearing: number): Lane | null {
  const { monster } = round;
  const margin = round.tuning.city.wallMargin;
  const forward = directionOf(bearing);
  const side = directionOf(bearing + QUARTER_TURN);
  const body = outlineAt(round.footprint, 0);
  if (dot(monster, forward) + body.maxZ + FEELER > edgeOf(round)) return null;
  const lane = {
    bearing: wrapBearing(bearing),
    least: -edgeOf(round) - dot(monster, side) - body.minX,
    most: edgeOf(round) - dot(monster, side) - body.maxX,
  };
  for (const building of round.buildings) {
    if (building.health === 0) continue;
    const halfLong = (forward.x === 0 ? building.depth : building.width) / 2;
    const halfWide = (forward.x === 0 ? building.width : building.depth) / 2;
    const ahead = dot(building, forward) - dot(monster, forward);
    if (ahead + halfLong < 0 || ahead - halfLong > body.maxZ + LOOK_AHEAD) continue;
    const aside = dot(building, side) - dot(monster, side);
    if (Math.abs(aside) < halfWide - CORNER_CUT) return null;
    if (aside > 0) lane.most = Math.min(lane.most, aside - halfWide - margin - body.maxX);
    else lane.least = Math.max(lane.least, aside + halfWide + margin - body.minX);
  }
  return lane;
}
