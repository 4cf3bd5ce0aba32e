/** Longer than the slowest rhythm in which a player taps on. */
const REST_MILLISECONDS = 700;

/** Keys and buttons that were playing a round do not work a menu until all of them have rested. */
export class PlayGuard {
  private readonly playing = new Set<string>();
  private lastPress = Number.NEGATIVE_INFINITY;

  /** A press that was meant for the round, even if that has just ended. */
  notePlay(source: string, time: number): void {
    this.playing.add(source);
    this.lastPress = time;
  }

  admits(source: string, time: number): boolean {
    if (time - this.lastPress >= REST_MILLISECONDS) this.playing.clear();
    if (!this.playing.has(source)) return true;
    this.lastPress = time;
    return false;
  }
}
