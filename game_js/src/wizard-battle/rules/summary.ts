/** What a battle comes to. */
import type { Sentence } from "../lessons/sentence";
import { teamOf } from "./standing";
import type { BattleState, Team } from "./types";

export interface BestCast {
  english: string;
  damage: number;
  seconds: number;
}

export interface Trouble {
  sentence: Sentence;
  why: "missed" | "slow" | "skipped";
}

/** The most damage, and of those the fastest. */
export function bestCastOf({ played, hands }: BattleState, team: Team): BestCast | undefined {
  return played
    .flatMap(({ blow, card, seconds }, turn) => {
      const english = hands[turn]?.[card ?? -1]?.english;
      return blow && english && teamOf(turn) === team ? [{ english, damage: blow.damage, seconds }] : [];
    })
    .sort((a, b) => b.damage - a.damage || a.seconds - b.seconds)[0];
}

/** Each sentence once, with the first trouble that it gave. */
export function troublesOf({ played, hands }: BattleState): Trouble[] {
  const troubles = new Map<string, Trouble>();
  played.forEach(({ refused, card, blow }, turn) => {
    const note = (place: number | null, why: Trouble["why"]) => {
      const found = hands[turn]?.[place ?? -1];
      if (!found) return;
      const { english, chinese, alternatives } = found;
      const key = `${english}\n${chinese}`;
      if (!troubles.has(key)) troubles.set(key, { sentence: { english, chinese, alternatives }, why });
    };
    for (const attempt of refused) note(attempt.card, "missed");
    if (!blow) note(card, "skipped");
    else if (blow.speed === "slow") note(card, "slow");
  });
  return [...troubles.values()];
}
