import type { Tuning } from "#data";
import { hashText } from "../../shared/deterministic/random";
import type { Footprint, Round } from "./types";

/** Raise this whenever the same inputs would play out differently, so that old ghosts are dropped, not wrong. */
export const RULES_VERSION = 1;

/** Everything but the block and the inputs that decides how a round goes. */
export function rulesDigest(tuning: Tuning, footprint: Footprint): number {
  const { ground: _ground, ...city } = tuning.city;
  const { lift: _lift, ...car } = tuning.car;
  const tables = [tuning.round, tuning.score, city, tuning.monster, tuning.claw, tuning.stomp, car];
  const entries = tables.map((table) => Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1)));
  return hashText(JSON.stringify([RULES_VERSION, entries, footprint]));
}

/** A hash of the round's whole state. JSON prints every double exactly. */
export function stateHash(round: Round): number {
  const { tuning: _tuning, footprint: _footprint, ...state } = round;
  return hashText(JSON.stringify(state));
}
