/** The one change to a finished round that would have scored most. No figure is a guess. */

import { firstWall, grabTarget, throwDirection } from "./aim";
import type { Attempt } from "./attempt";
import { cheapest } from "./geometry";
import { createRound, NO_INPUT, step } from "./round";
import { buildingsWithin, demolitionWorth } from "./scoring";
import { ticksIn } from "./ticks";
import type { Building, Input, Round } from "./types";

export interface Advice {
  kind: "combo" | keyof typeof HABITS | "finish" | "another" | "faster";
  points: number;
  /** The buildings that "finish" or "another" means, and otherwise 0. */
  count: number;
}

/** Each is tried by playing the round again, with the player's own steering. */
const HABITS = {
  stomp(round: Round, input: Input): Input {
    const { monster, tuning } = round;
    const pays =
      monster.stompCooldown <= 1 && buildingsWithin(round, monster, tuning.stomp.radius).length > 0;
    return { ...input, stomp: pays };
  },
  cars(round: Round, input: Input): Input {
    const car = round.cars[round.monster.heldCar ?? -1];
    if (!car) return { ...input, grab: grabTarget(round) !== null };
    const lifted = round.tick - car.since >= ticksIn(round.tuning.car.lift);
    return { ...input, grab: lifted && firstWall(round, round.monster, throwDirection(round)) !== null };
  },
  claw: (_round: Round, input: Input): Input => ({ ...input, claw: true }),
};

export function adviceOf(attempt: Attempt): Advice {
  const { round } = attempt;
  const standing = round.buildings.filter(({ health }) => health > 0);
  const damaged = standing.filter(({ health, maxHealth }) => health < maxHealth);
  const habits = Object.keys(HABITS) as (keyof typeof HABITS)[];
  const choices: Advice[] = [
    { kind: "combo", points: attempt.lostToLapses, count: 0 },
    ...habits.map((kind) => ({ kind, points: scoreWith(HABITS[kind], attempt) - round.score, count: 0 })),
    { kind: "finish", points: leastWorth(round, damaged), count: damaged.length },
    standing.length > 0
      ? { kind: "another", points: Math.min(...standing.map((one) => leastWorth(round, [one]))), count: 1 }
      : { kind: "faster", points: round.tuning.score.clearPerSecond, count: 0 },
  ];
  return cheapest(choices, ({ points }) => -points) as Advice;
}

function scoreWith(habit: (round: Round, input: Input) => Input, { round, inputs }: Attempt): number {
  const again = createRound(round.tuning, round.block, round.footprint, round.rules);
  while (!again.ending) step(again, habit(again, inputs[again.tick] ?? NO_INPUT));
  return again.score;
}

/** With one blow each, and no multiplier. */
function leastWorth({ tuning: { score } }: Round, buildings: readonly Building[]): number {
  return buildings.reduce((sum, { height }) => sum + score.hit + demolitionWorth(score, height), 0);
}
