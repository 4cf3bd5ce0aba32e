/** The one change to a finished round that would have scored most. No figure is a guess. */

import type { Attempt } from "./attempt";
import { cheapest } from "./geometry";
import { demolitionWorth } from "./scoring";
import type { Building, Round } from "./types";
import type { Habit } from "./what-if";

export interface Advice {
  kind: "combo" | Habit | "finish" | "another" | "faster";
  points: number;
  /** The length of the combo that lapsed, or the number of buildings meant. Otherwise 0. */
  count: number;
}

export function adviceOf({ round, lapses, whatIfs }: Attempt): Advice {
  const standing = round.buildings.filter(({ health }) => health > 0);
  const damaged = standing.filter(({ health, maxHealth }) => health < maxHealth);
  const choices: Advice[] = [
    ...lapses.map(({ combo, cost }): Advice => ({ kind: "combo", points: cost, count: combo })),
    ...whatIfs.map(({ habit, playTo }) => ({
      kind: habit,
      points: playTo(Infinity) - round.score,
      count: 0,
    })),
    { kind: "finish", points: leastWorth(round, damaged), count: damaged.length },
    standing.length > 0
      ? { kind: "another", points: Math.min(...standing.map((one) => leastWorth(round, [one]))), count: 1 }
      : { kind: "faster", points: round.tuning.score.clearPerSecond, count: 0 },
  ];
  return cheapest(choices, ({ points }) => -points) as Advice;
}

/** With one blow each, and no multiplier. */
function leastWorth({ tuning: { score } }: Round, buildings: readonly Building[]): number {
  return buildings.reduce((sum, { height }) => sum + score.hit + demolitionWorth(score, height), 0);
}
