import { clamp } from "../../shared/deterministic/clamp";
import { between, cellOf, centre, type Pair, type Point } from "./hex";

/** As in bestia/rules/state.py. One that was recalled turns before it arrives. */
export interface Trip {
  start: Pair;
  target: Pair;
  leaves: number;
  arrives: number;
  turns: number;
  returns: number;
}

export function shareWalked({ leaves, arrives, turns, returns }: Trip, now: number): number {
  const outward = arrives > leaves ? clamp((Math.min(now, turns) - leaves) / (arrives - leaves)) : 1;
  if (now <= turns) return outward;
  return returns > turns ? outward * clamp((returns - now) / (returns - turns)) : 0;
}

export function positionOn(trip: Trip, now: number): Point {
  return between(centre(cellOf(trip.start)), centre(cellOf(trip.target)), shareWalked(trip, now));
}

export function isWalking({ arrives, turns, returns }: Trip, now: number): boolean {
  return now < returns && (now < arrives || now > turns);
}
