import { Clock, type Elapsed } from "./clock";

export interface LoopOptions {
  ticksPerSecond: number;
  /** Runs on every frame, frozen or not. */
  poll(now: number): void;
  frame(elapsed: Elapsed): void;
  /** The loop ends after this. */
  crash(error: unknown): void;
}

export class Loop {
  /** While frozen, time passes only through `step`. */
  frozen = false;
  readonly clock: Clock;

  constructor(private readonly options: LoopOptions) {
    this.clock = new Clock(options.ticksPerSecond);
  }

  start(): void {
    requestAnimationFrame((now) => {
      try {
        this.options.poll(now);
        const elapsed = this.clock.advance(now);
        if (!this.frozen) this.options.frame(elapsed);
        this.start();
      } catch (error) {
        this.options.crash(error);
      }
    });
  }

  step(ticks: number): void {
    this.options.poll(performance.now());
    const tickEnds = Array<number>(ticks).fill(Number.POSITIVE_INFINITY);
    this.options.frame({ tickEnds, seconds: ticks / this.options.ticksPerSecond, alpha: 1 });
  }
}
