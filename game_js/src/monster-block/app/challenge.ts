import { type Character, roster, tuning } from "#data";
import { decodeReplay, type Footprint, type Input } from "../sim";
import type { Services } from "./services";

export interface Replay {
  monster: Character;
  /** As it was when the friend played. */
  footprint: Footprint;
  inputs: readonly Input[];
}

/** What a friend's link asks of the player. */
export interface Challenge {
  beat: number | null;
  replay: Replay | null;
}

export const NO_CHALLENGE: Challenge = { beat: null, replay: null };

const DROP_NOTICES = {
  damaged: "challenge.ghost_damaged",
  block: "challenge.ghost_damaged",
  oversized: "challenge.ghost_oversized",
  version: "challenge.ghost_outdated",
  rules: "challenge.ghost_outdated",
  monster: "challenge.ghost_absent",
} as const;

/** A ghost that cannot be replayed is dropped with a notice. */
export function readReplay(
  ghost: string | null,
  block: string,
  { notices, translator }: Services,
): Replay | null {
  if (ghost === null) return null;
  const decoded = decodeReplay(ghost, { tuning, block, roster });
  if (decoded.ok) return decoded;
  notices.post("ghost", () => translator.text(DROP_NOTICES[decoded.reason]));
  return null;
}
