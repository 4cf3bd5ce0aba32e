/** What a new player has yet to learn, and the moment at which each lesson can be tried at once. */

import { clawTarget, grabTarget } from "./aim";
import { buildingsWithin } from "./scoring";
import type { Round, RoundEvent } from "./types";

/** The most pressing first. */
export const LESSONS = ["throw", "move", "claw", "combo", "grab", "stomp"] as const;
export type Lesson = (typeof LESSONS)[number];

const FITS: Record<Lesson, (round: Round) => boolean> = {
  throw: ({ monster }) => monster.heldCar !== null,
  move: () => true,
  claw: (round) => clawTarget(round) !== null,
  combo: ({ combo }) => combo > 0,
  grab: (round) => round.monster.heldCar === null && grabTarget(round) !== null,
  stomp: (round) =>
    round.monster.stompCooldown === 0 &&
    buildingsWithin(round, round.monster, round.tuning.stomp.radius).length >= 2,
};

export function lessonAt(round: Round, learned: Iterable<string>): Lesson | null {
  if (round.ending) return null;
  const known = new Set(learned);
  return LESSONS.find((lesson) => !known.has(lesson) && FITS[lesson](round)) ?? null;
}

/** What the player showed on this tick that they can do. */
export function lessonsLearned(round: Round, events: readonly RoundEvent[]): Lesson[] {
  const shown = events.flatMap((event): Lesson[] => {
    if (event.kind === "grab" || event.kind === "throw") return [event.kind];
    if (event.kind === "stomp") return event.struck > 0 ? ["stomp"] : [];
    if (event.kind === "demolition") return event.combo >= 2 ? ["combo"] : [];
    // One swipe is not the lesson: it takes several to fell a building.
    const felled =
      event.kind === "hit" && event.attack === "claw" && round.buildings[event.building]?.health === 0;
    return felled ? ["claw"] : [];
  });
  // Ending this lesson at a wall makes the claw the next one.
  const hasArrived = clawTarget(round) !== null || round.demolished > 0;
  return round.monster.stick !== 0 && hasArrived ? ["move", ...shown] : shown;
}
