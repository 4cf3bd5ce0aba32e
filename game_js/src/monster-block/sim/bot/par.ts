import type { Tuning } from "#data";
import { createRound, step } from "../round";
import type { Footprint, Input, Playback } from "../types";
import { createBot } from "./bot";

const TICKS_PER_SLICE = 100;

/** The right half of the bot's body, from nose to tail, in widths of the narrowest street. */
const HALF_BODY = [
  [0.15, 0.5],
  [0.42, 0.25],
  [0.42, -0.15],
  [0.2, -0.35],
] as const;

/** The bot's round, worked out a little at a time so that a page never stalls on it. */
export interface Par {
  /** Plays one slice. Gives the score once the round is over, and null until then. */
  advance(): number | null;
  /** What has been played so far. */
  readonly playback: Playback;
}

/** The bot has a body of its own, so that a block has one par whichever monsters there are. */
export function parFootprint({ spacing, maxPlan }: Tuning["city"]): Footprint {
  const street = spacing - maxPlan;
  const right = HALF_BODY.map(([x, z]) => [x * street, z * street] as const);
  return [...right, ...right.map(([x, z]) => [-x, z] as const).reverse()].reverse();
}

export function createPar(tuning: Tuning, block: string): Par {
  const round = createRound(tuning, block, parFootprint(tuning.city));
  const bot = createBot(round, "everything");
  const inputs: Input[] = [];
  return {
    playback: { rules: round.rules, footprint: round.footprint, inputs },
    advance() {
      for (let count = 0; count < TICKS_PER_SLICE && !round.ending; count++) {
        const input = bot();
        inputs.push(input);
        step(round, input);
      }
      return round.ending ? round.score : null;
    },
  };
}
