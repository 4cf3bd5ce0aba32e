import { TICKS_PER_SECOND } from "../monster-block/sim";

const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** A slower frame than this loses time instead of playing on unseen. */
const MAX_CATCH_UP_MILLISECONDS = 500;

export interface Elapsed {
  /** When each tick that is due ended. The last takes every press so far, so none waits a frame more. */
  tickEnds: number[];
  seconds: number;
  /** How far the clock is into the next tick. */
  alpha: number;
}

/** Cuts the time between frames into the sim's fixed ticks. */
export class Clock {
  private last: number | null = null;
  private owed = 0;

  /** Forgets the time since the last frame. */
  restart(): void {
    this.last = null;
  }

  advance(now: number): Elapsed {
    const passed = Math.min(Math.max(now - (this.last ?? now), 0), MAX_CATCH_UP_MILLISECONDS);
    this.last = now;
    const due = Math.floor((this.owed + passed) / TICK_MILLISECONDS);
    this.owed += passed - due * TICK_MILLISECONDS;
    const tickEnds = Array.from({ length: due }, (_, tick) =>
      tick === due - 1 ? Number.POSITIVE_INFINITY : now - this.owed - (due - 1 - tick) * TICK_MILLISECONDS,
    );
    return { tickEnds, seconds: passed / 1000, alpha: this.owed / TICK_MILLISECONDS };
  }
}
