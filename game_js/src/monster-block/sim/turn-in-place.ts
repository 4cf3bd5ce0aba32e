import { move } from "./movement";
import type { Round } from "./types";

/** A copy of a finished round, whose monster turns on the spot toward the stick as far as the walls allow. */
export function createTurnInPlace(round: Round, stick: number): { round: Round; step(): void } {
  const copy: Round = {
    ...round,
    tuning: { ...round.tuning, monster: { ...round.tuning.monster, speed: 0 } },
    monster: { ...round.monster, stick, clawCooldown: 0, clawHeld: false, turnCooldown: 0 },
  };
  return { round: copy, step: () => move(copy) };
}
