const BURST_GAP_MILLISECONDS = 350;

/**
 * A burst of presses may only work the control that it began on. Without this, a player still hammering
 * a key as a round ends would press Retry, and a double click on Home whatever appears beneath it.
 */
export class MashGuard {
  private readonly bursts = new Map<string, { control: unknown; lastTime: number }>();

  admits(source: string, control: unknown, time: number): boolean {
    const earlier = this.bursts.get(source);
    const continues = earlier !== undefined && time - earlier.lastTime < BURST_GAP_MILLISECONDS;
    const first = continues ? earlier.control : control;
    this.bursts.set(source, { control: first, lastTime: time });
    return first === control;
  }

  forget(source: string): void {
    this.bursts.delete(source);
  }
}
