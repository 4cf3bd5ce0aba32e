import { TICKS_PER_SECOND } from "./types";

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
