import type { Tuning } from "#data";
import { createRound, type Footprint, type Round, step, TICKS_PER_SECOND } from "../sim";
import { clawTarget } from "../sim/aim";
import { createBot } from "../sim/bot/bot";
import type { Style } from "../sim/bot/plans";
import { GRID } from "../sim/city";
import { distance, nearestBound, pointOf } from "../sim/geometry";
import { ticksIn } from "../sim/ticks";
import { overlaps } from "./overlap";
import { walkUntil } from "./walk";

/** Pushing the stick for this long, without scoring or covering this much ground, is being stuck. */
const STUCK_SECONDS = 3;
const STUCK_DISTANCE = 0.5;

export interface Trial {
  tuning: Tuning;
  footprint: Footprint;
  blocks: string[];
  style: Style;
  /** Also looks for overlaps, stuck episodes and unreachable buildings. */
  inspect: boolean;
}

export interface Outcome {
  score: number;
  cleared: boolean;
  secondsLeft: number;
  overlaps: number;
  stuck: number;
  unreachable: number;
}

export function runTrial(trial: Trial): Outcome[] {
  return trial.blocks.map((block) => playBlock(trial, block));
}

function playBlock({ tuning, footprint, style, inspect }: Trial, block: string): Outcome {
  const round = createRound(tuning, block, footprint);
  const bot = createBot(round, style);
  const becameStuck = watchProgress(round);
  const faults = { overlaps: 0, stuck: 0 };
  while (!round.ending) {
    step(round, bot());
    if (inspect && overlaps(round)) faults.overlaps++;
    if (inspect && becameStuck()) faults.stuck++;
  }
  return {
    score: round.score,
    cleared: round.ending === "cleared",
    secondsLeft: round.ticksLeft / TICKS_PER_SECOND,
    ...faults,
    unreachable: inspect ? countUnreachable(createRound(tuning, block, footprint)) : 0,
  };
}

function watchProgress(round: Round): () => boolean {
  const mark = () => ({ at: pointOf(round.monster), score: round.score, tick: round.tick });
  let last = mark();
  return () => {
    const { monster, score, tick } = round;
    if (monster.stick === 0 || score > last.score || distance(monster, last.at) > STUCK_DISTANCE)
      last = mark();
    return tick - last.tick === ticksIn(STUCK_SECONDS);
  };
}

/** Visits each building of an untouched city, row by row like a plough, until its claw could land. */
function countUnreachable(round: Round): number {
  const place = (id: number) => (Math.floor(id / GRID) % 2 ? id + GRID - 1 - 2 * (id % GRID) : id);
  const tour = [...round.buildings].sort((a, b) => place(b.id) - place(a.id));
  return tour.filter((building) => {
    const wall = () => nearestBound(building, round.monster, 1);
    return !walkUntil(round, wall, () => clawTarget(round) === building, building);
  }).length;
}
