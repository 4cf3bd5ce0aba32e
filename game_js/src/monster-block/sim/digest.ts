import type { Tuning } from "#data";
import { hashText } from "../../shared/deterministic/random";
import { type Footprint, LATEST_RULES, type Round } from "./types";

/** Everything but the block and the inputs that decides how a round goes. */
export function rulesDigest(tuning: Tuning, footprint: Footprint, rules = LATEST_RULES): number {
  const { ground: _ground, ...city } = tuning.city;
  const { lift: _lift, ...car } = tuning.car;
  const { earlyPress: _earlyPress, ...firstStomp } = tuning.stomp;
  const stomp = rules === 1 ? firstStomp : tuning.stomp;
  const tables = [tuning.round, tuning.score, city, tuning.monster, tuning.claw, stomp, car];
  const entries = tables.map((table) => Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1)));
  return hashText(JSON.stringify([rules, entries, footprint]));
}

/** A hash of the round's whole state. JSON prints every double exactly. */
export function stateHash(round: Round): number {
  const { tuning: _tuning, footprint: _footprint, rules, ...state } = round;
  const { stompQueued: _stompQueued, ...firstMonster } = state.monster;
  return hashText(JSON.stringify(rules === 1 ? { ...state, monster: firstMonster } : state));
}
