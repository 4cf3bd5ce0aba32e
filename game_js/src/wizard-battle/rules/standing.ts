/** What follows from the turns that have been played. */
import type { Tuning } from "#data/wizard-battle";
import {
  type BattleState,
  type Card,
  type PlayedTurn,
  POWERS,
  type Power,
  type RuleOptions,
  type Speed,
  TEAMS,
  type Team,
} from "./types";

export interface Standing {
  round: number;
  /** Whose turn it is; once the battle is over, whose turn was last. */
  team: Team;
  bossHealth: number;
  damage: Record<Team, number>;
  hand: Card[];
  winner: Team | "draw" | null;
}

export const teamOf = (turn: number): Team => (turn % 2 === 0 ? "red" : "blue");

export function turnsOf({ played }: BattleState, team: Team): PlayedTurn[] {
  return played.filter((_, turn) => teamOf(turn) === team);
}

export function standingOf(state: BattleState): Standing {
  const dealtBy = (team: Team) =>
    turnsOf(state, team).reduce((sum, { blow }) => sum + (blow?.damage ?? 0), 0);
  const damage = { red: dealtBy("red"), blue: dealtBy("blue") };
  const bossHealth = Math.max(0, state.fullHealth - damage.red - damage.blue);
  const next = state.played.length;
  const isOwedATurn = state.options.equalTurns && teamOf(next) === "blue";
  const isOver = next === state.hands.length || (bossHealth === 0 && !isOwedATurn);
  const turn = isOver ? next - 1 : next;
  const leader = damage.red > damage.blue ? "red" : "blue";
  return {
    round: Math.floor(turn / TEAMS.length) + 1,
    team: teamOf(turn),
    bossHealth,
    damage,
    hand: isOver ? [] : (state.hands[turn] ?? []),
    winner: isOver ? (damage.red === damage.blue ? "draw" : leader) : null,
  };
}

/** When each speed but the slowest runs out. */
export function limitsOf(tuning: Tuning, { moreTime }: RuleOptions): Record<Exclude<Speed, "slow">, number> {
  const { critical, excellent, good, normal } = tuning.speed;
  const stretch = moreTime ? tuning.battle.moreTime : 1;
  return {
    critical: critical.under * stretch,
    excellent: excellent.under * stretch,
    good: good.under * stretch,
    normal: normal.upTo * stretch,
  };
}

export function speedOf(tuning: Tuning, options: RuleOptions, seconds: number): Speed {
  const limits = limitsOf(tuning, options);
  const fast = (["critical", "excellent", "good"] as const).find((speed) => seconds < limits[speed]);
  return fast ?? (seconds <= limits.normal ? "normal" : "slow");
}

export const isFast = (speed: Speed | undefined): boolean =>
  speed === "critical" || speed === "excellent" || speed === "good";

/** The bonus that the team's next answer gains if it is fast. */
export function comboPercentOf(tuning: Tuning, state: BattleState, team: Team): number {
  const streak = turnsOf(state, team).reduce((run, { blow }) => (isFast(blow?.speed) ? run + 1 : 0), 0);
  return state.options.combos ? Math.min(streak * tuning.combo.stepPercent, tuning.combo.mostPercent) : 0;
}

/** All that the team has earned so far, in order. */
export function earnedBy(tuning: Tuning, state: BattleState, team: Team): Power[] {
  const clean = turnsOf(state, team).filter(({ blow, refused }) => blow && refused.length === 0).length;
  const length = state.options.powerUps ? Math.floor(clean / tuning.powerUps.answersToEarn) : 0;
  return Array.from({ length }, (_, place) => POWERS[place % POWERS.length] as Power);
}

export function heldBy(tuning: Tuning, state: BattleState, team: Team, power: Power): number {
  const turns = [...turnsOf(state, team), ...(teamOf(state.played.length) === team ? [state.turn] : [])];
  const earned = earnedBy(tuning, state, team).filter((each) => each === power).length;
  return earned - turns.filter(({ spent }) => spent.includes(power)).length;
}
