import type { Tuning } from "#data";
import {
  createGhost,
  createRound,
  decodeReplay,
  encodeReplay,
  type Footprint,
  type Input,
  step,
  TICKS_PER_SECOND,
} from "../sim";
import { createBot } from "../sim/bot/bot";
import { stateHash } from "../sim/digest";

export interface Setting {
  tuning: Tuning;
  block: string;
  monster: { id: string; footprint: Footprint };
}

/** The bot's round, as a challenge link would carry it. */
export function recordBot({ tuning, block, monster }: Setting): {
  replay: string;
  score: number;
  hash: number;
} {
  const round = createRound(tuning, block, monster.footprint);
  const bot = createBot(round, "everything");
  const inputs: Input[] = [];
  while (!round.ending) {
    const input = bot();
    inputs.push(input);
    step(round, input);
  }
  return {
    replay: encodeReplay({ tuning, block, monster, inputs }),
    score: round.score,
    hash: stateHash(round),
  };
}

export function replayHash({ tuning, block, monster, replay }: Setting & { replay: string }): number {
  const decoded = decodeReplay(replay, { tuning, block, roster: [monster] });
  if (!decoded.ok) throw new Error(`The replay was dropped: ${decoded.reason}.`);
  const ghost = createGhost(tuning, block, decoded.footprint, decoded.inputs, decoded.rules);
  ghost.finish();
  return stateHash(ghost.round);
}

/** How many times faster than real time the bot plays this block, its thinking included. */
export function timesRealTime({ tuning, block, monster }: Setting): number {
  const started = performance.now();
  const round = createRound(tuning, block, monster.footprint);
  const bot = createBot(round, "everything");
  while (!round.ending) step(round, bot());
  return ((round.tick / TICKS_PER_SECOND) * 1000) / (performance.now() - started);
}
