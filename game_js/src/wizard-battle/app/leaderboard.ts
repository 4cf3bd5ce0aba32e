import { fieldsOf, isCount } from "../../shared/storage";
import { TEAMS, type Team } from "../rules/types";

/** One finished battle. An empty name is the team's usual one. */
export interface Outcome {
  seed: string;
  names: Record<Team, string>;
  damage: Record<Team, number>;
}

export interface Rank {
  name: string;
  team: Team;
  won: number;
  played: number;
  best: number;
}

export function isOutcome(value: unknown): value is Outcome {
  const { seed, names, damage } = fieldsOf(value);
  const isSound = (team: Team) =>
    typeof fieldsOf(names)[team] === "string" && isCount(fieldsOf(damage)[team]);
  return typeof seed === "string" && TEAMS.every(isSound);
}

/** A named team is the same team on either side, and in any case of letters. */
export function ranksOf(outcomes: readonly Outcome[]): Rank[] {
  const ranks = new Map<string, Rank>();
  for (const { names, damage } of outcomes) {
    for (const team of TEAMS) {
      const name = names[team];
      const key = name ? `named ${name.toLowerCase()}` : team;
      const { won = 0, played = 0, best = 0 } = ranks.get(key) ?? {};
      const hasWon = damage[team] > Math.min(damage.red, damage.blue);
      ranks.set(key, {
        name,
        team,
        won: won + Number(hasWon),
        played: played + 1,
        best: Math.max(best, damage[team]),
      });
    }
  }
  return [...ranks.values()].sort((a, b) => b.won - a.won || b.best - a.best);
}
