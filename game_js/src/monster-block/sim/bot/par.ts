import type { Tuning } from "#data";
import { createRound, step } from "../round";
import type { Footprint } from "../types";
import { createBot } from "./bot";

const TICKS_PER_SLICE = 100;

/** The bot's score, worked out a little at a time so that a page never stalls on it. */
export interface Par {
  /** Plays one slice. Gives the score once the round is over, and null until then. */
  advance(): number | null;
}

export function createPar(tuning: Tuning, block: string, footprint: Footprint): Par {
  const round = createRound(tuning, block, footprint);
  const bot = createBot(round, "everything");
  return {
    advance() {
      for (let count = 0; count < TICKS_PER_SLICE && !round.ending; count++) step(round, bot());
      return round.ending ? round.score : null;
    },
  };
}
