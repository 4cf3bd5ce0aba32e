/** The game's own time, in seconds. It stands still while the page is hidden. */
export class Time {
  private seconds = 0;
  private lastRead = performance.now();
  private isHidden = document.hidden;

  /** While frozen, it passes only through `step`. */
  constructor(
    private readonly isFrozen: boolean,
    signal: AbortSignal,
  ) {
    const noteVisibility = () => {
      this.now();
      this.isHidden = document.hidden;
    };
    document.addEventListener("visibilitychange", noteVisibility, { signal });
  }

  readonly now = (): number => {
    const read = performance.now();
    if (!this.isFrozen && !this.isHidden) this.seconds += (read - this.lastRead) / 1000;
    this.lastRead = read;
    return this.seconds;
  };

  step(seconds: number): void {
    this.seconds += seconds;
  }
}
