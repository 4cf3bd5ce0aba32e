import { type Round, TICKS_PER_SECOND } from "../sim";
import type { GameTranslator } from "./text";

export function wholeSeconds(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

/** How a round stands, as every screen writes it. */
export function figuresOf(
  round: Round,
  translator: GameTranslator,
): Record<"score" | "time" | "demolished", string> {
  return {
    score: translator.number(round.score),
    time: String(wholeSeconds(round.ticksLeft)),
    demolished: `${round.demolished}/${round.buildings.length}`,
  };
}
