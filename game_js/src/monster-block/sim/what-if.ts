/** The player's round with one habit changed. The steering stays the player's own. */

import { firstWall, grabTarget, throwDirection } from "./aim";
import { createRound, NO_INPUT, step } from "./round";
import { buildingsWithin } from "./scoring";
import { ticksIn } from "./ticks";
import type { Input, Round } from "./types";

const HABITS = {
  stomp(round: Round): Partial<Input> {
    const { monster, tuning } = round;
    return {
      stomp: monster.stompCooldown <= 1 && buildingsWithin(round, monster, tuning.stomp.radius).length > 0,
    };
  },
  cars(round: Round): Partial<Input> {
    const car = round.cars[round.monster.heldCar ?? -1];
    if (!car) return { grab: grabTarget(round) !== null };
    const lifted = round.tick - car.since >= ticksIn(round.tuning.car.lift);
    return { grab: lifted && firstWall(round, round.monster, throwDirection(round)) !== null };
  },
  claw: (): Partial<Input> => ({ claw: true }),
};

export type Habit = keyof typeof HABITS;

export interface WhatIf {
  habit: Habit;
  /** Plays on to this tick, or to its end, and gives its score. */
  playTo(tick: number): number;
}

/** `inputs` may still be growing. */
export function createWhatIfs(
  { tuning, block, footprint, rules }: Round,
  inputs: readonly Input[],
): WhatIf[] {
  return (Object.keys(HABITS) as Habit[]).map((habit) => {
    const round = createRound(tuning, block, footprint, rules);
    return {
      habit,
      playTo(tick) {
        while (!round.ending && round.tick < tick)
          step(round, { ...(inputs[round.tick] ?? NO_INPUT), ...HABITS[habit](round) });
        return round.score;
      },
    };
  });
}
