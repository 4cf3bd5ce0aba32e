import type { Tuning } from "#data";
import { createRound, NO_INPUT, step } from "../round";
import { type Footprint, type Input, LATEST_RULES, type Round, type RoundEvent } from "../types";

/** Recorded inputs, played in a city of their own. */
export interface Ghost {
  readonly round: Round;
  step(): readonly RoundEvent[];
  /** Plays whatever is left at once. */
  finish(): void;
}

export function createGhost(
  tuning: Tuning,
  block: string,
  footprint: Footprint,
  inputs: readonly Input[],
  rules = LATEST_RULES,
): Ghost {
  const round = createRound(tuning, block, footprint, rules);
  const next = (): readonly RoundEvent[] => step(round, inputs[round.tick] ?? NO_INPUT);
  return {
    round,
    step: next,
    finish() {
      while (!round.ending) next();
    },
  };
}
