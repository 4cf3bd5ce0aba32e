/** What one tick's events scored, and where. */

import { pointOf } from "./geometry";
import type { Attack, Point, Round, RoundEvent } from "./types";

export interface Gain {
  kind: "hit" | "demolition" | "burst" | "clear";
  points: number;
  at: Point;
  building: number | null;
}

/** A tick on which something was damaged. */
export interface Moment {
  tick: number;
  /** Without the bonus for clearing the city, which would always make the last blow the best. */
  points: number;
  demolished: number;
  multiplier: number;
  attack: Attack;
  /** Where the blow came from. */
  at: Point;
}

/** Over a round these add up to the score. A blow that fells a building is counted with its demolition. */
export function gainsOf(round: Round, events: readonly RoundEvent[]): Gain[] {
  const gains: Gain[] = [];
  for (const event of events) {
    if (event.kind === "burst")
      gains.push({ kind: "burst", points: event.points, at: event.at, building: null });
    else if (event.kind === "finish" && event.bonus > 0)
      gains.push({ kind: "clear", points: event.bonus, at: pointOf(round.monster), building: null });
    else if (event.kind === "hit" || event.kind === "demolition") {
      const { kind, building } = event;
      const blow = kind === "demolition" ? (gains.pop()?.points ?? 0) : 0;
      gains.push({
        kind,
        points: blow + event.points,
        at: pointOf(round.buildings[building] as Point),
        building,
      });
    }
  }
  return gains;
}

export function momentOf(round: Round, events: readonly RoundEvent[]): Moment | null {
  const hit = events.find((event) => event.kind === "hit");
  if (!hit) return null;
  return {
    tick: round.tick,
    points: events.reduce((sum, event) => sum + ("points" in event ? event.points : 0), 0),
    demolished: events.filter((event) => event.kind === "demolition").length,
    multiplier: round.multiplier,
    attack: hit.attack,
    at: hit.from,
  };
}
