/** Reads the player's intent near walls: a stick that is roughly along a street runs down it at full speed. */

import { clamp } from "../../shared/deterministic/clamp";
import { edgeOf, isClear, isPathClear } from "./collision";
import { directionOf, QUARTER_TURN, turnBetween, wrapBearing } from "./compass";
import { advanced, dot } from "./geometry";
import { outlineAt } from "./outline";
import type { Point, Round } from "./types";

/** Shorter than a claw's reach, so that a wall can be struck before it deflects the monster. */
const PROBE_DISTANCE = 0.25;
/**
 * Leaving a lane takes this much open ground, and joining one this much before it ends.
 * Without the difference the monster would shiver between the two.
 */
const ROOM_TO_LEAVE = 4.5;
const ROOM_TO_JOIN = 2.5;
/** Past the nose: buildings this near are sidestepped, and those further off are only not drifted toward. */
const LOOK_NEAR = 1;
const LOOK_FAR = 7;
/** Heading for a wall within this of its end means "round the corner". Any further in means "at this wall". */
const CORNER_CUT = 0.7;
/** A stick exactly between two streets keeps to the one it is on, unless that takes this much more sidestep. */
const LANE_SWITCH_COST = 0.4;

/** A street direction, and the sidesteps between which the whole body passes down it. */
export interface Lane {
  bearing: number;
  least: number;
  most: number;
  /** How far it may follow the stick sideways without having to step back for the next building. */
  drift: number;
}

/** The street to follow instead of `requested`; null on open ground, or when the stick points at a wall. */
export function chooseLane(round: Round, requested: number): Lane | null {
  const { lane } = round.monster;
  const following = lane !== null && Math.abs(turnBetween(lane, requested)) <= QUARTER_TURN / 2;
  if (isOpen(round, requested, following ? ROOM_TO_LEAVE : 0)) return null;
  return (following ? laneAlong(round, requested, lane) : null) ?? easiestLane(round, requested);
}

export function easiestLane(round: Round, requested: number): Lane | null {
  const offStreet = requested % QUARTER_TURN;
  const before = offStreet <= QUARTER_TURN / 2 ? laneAlong(round, requested, requested - offStreet) : null;
  const after =
    offStreet >= QUARTER_TURN / 2 ? laneAlong(round, requested, requested - offStreet + QUARTER_TURN) : null;
  if (!before || !after) return before ?? after;
  return effortOf(round, before) <= effortOf(round, after) ? before : after;
}

/** A unit vector down the lane, which drifts sideways as the stick does for as long as the body still passes. */
export function travelAlong(lane: Lane, requested: number, stride: number): Point {
  const forward = directionOf(lane.bearing);
  const side = directionOf(lane.bearing + QUARTER_TURN);
  const sideways = clamp(dot(directionOf(requested), side), -lane.drift / stride, lane.drift / stride);
  const wanted = clamp(sideways, lane.least / stride, lane.most / stride);
  const drift = clamp(wanted, -0.8, 0.8);
  const ahead = Math.sqrt(1 - drift * drift);
  return { x: forward.x * ahead + side.x * drift, z: forward.z * ahead + side.z * drift };
}

function isOpen(round: Round, requested: number, length: number): boolean {
  const outline = outlineAt(round.footprint, requested);
  const direction = directionOf(requested);
  const probe = advanced(round.monster, direction, PROBE_DISTANCE);
  return isClear(round, outline, probe) && isPathClear(round, outline, probe, direction, length);
}

function effortOf(round: Round, lane: Lane): number {
  const turn = Math.abs(turnBetween(round.monster.bearing, lane.bearing)) / QUARTER_TURN;
  return Math.max(0, lane.least, -lane.most) + LANE_SWITCH_COST * Math.min(turn, 2 - turn);
}

/** Works in the lane's own frame, where it runs along +Z as the footprint does. */
function laneAlong(round: Round, requested: number, bearing: number): Lane | null {
  const { monster } = round;
  const margin = round.tuning.city.wallMargin;
  const forward = directionOf(bearing);
  const side = directionOf(bearing + QUARTER_TURN);
  const body = outlineAt(round.footprint, 0);
  const roomAhead = monster.lane === wrapBearing(bearing) ? PROBE_DISTANCE : ROOM_TO_JOIN;
  if (dot(monster, forward) + body.maxZ + roomAhead > edgeOf(round)) return null;
  const lane = {
    bearing: wrapBearing(bearing),
    least: -edgeOf(round) - dot(monster, side) - body.minX,
    most: edgeOf(round) - dot(monster, side) - body.maxX,
    drift: Infinity,
  };
  for (const building of round.buildings) {
    if (building.health === 0) continue;
    const halfLong = (forward.x === 0 ? building.depth : building.width) / 2;
    const halfWide = (forward.x === 0 ? building.width : building.depth) / 2;
    const ahead = dot(building, forward) - dot(monster, forward);
    const beyondNose = ahead - halfLong - body.maxZ;
    if (ahead + halfLong < 0 || beyondNose > LOOK_FAR) continue;
    const aside = dot(building, side) - dot(monster, side);
    const near = beyondNose <= LOOK_NEAR;
    if (Math.abs(aside) < halfWide - CORNER_CUT) {
      if (beyondNose < roomAhead + margin) return null;
      continue;
    }
    const room = Math.abs(aside) - halfWide - margin - (aside > 0 ? body.maxX : -body.minX);
    if (near && aside > 0) lane.most = Math.min(lane.most, room);
    else if (near) lane.least = Math.max(lane.least, -room);
    else if (aside * dot(directionOf(requested), side) > 0) lane.drift = clamp(room, 0, lane.drift);
  }
  return lane;
}
