/** A slower frame than this loses time instead of playing on unseen. */
const MAX_CATCH_UP_MILLISECONDS = 500;

export interface Elapsed {
  /** When each tick that is due ended. The last takes every press so far, so none waits a frame more. */
  tickEnds: number[];
  seconds: number;
  /** How far the clock is into the next tick. */
  alpha: number;
}

/** Cuts the time between frames into a simulation's fixed ticks. */
export class Clock {
  private last: number | null = null;
  private owed = 0;

  constructor(private readonly ticksPerSecond: number) {}

  /** Forgets the time since the last frame. */
  restart(): void {
    this.last = null;
  }

  advance(now: number): Elapsed {
    const tickMilliseconds = 1000 / this.ticksPerSecond;
    const passed = Math.min(Math.max(now - (this.last ?? now), 0), MAX_CATCH_UP_MILLISECONDS);
    this.last = now;
    const due = Math.floor((this.owed + passed) / tickMilliseconds);
    this.owed += passed - due * tickMilliseconds;
    const tickEnds = Array.from({ length: due }, (_, tick) =>
      tick === due - 1 ? Number.POSITIVE_INFINITY : now - this.owed - (due - 1 - tick) * tickMilliseconds,
    );
    return { tickEnds, seconds: passed / 1000, alpha: this.owed / tickMilliseconds };
  }
}
