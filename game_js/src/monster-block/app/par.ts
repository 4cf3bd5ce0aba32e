import { type Character, tuning } from "#data";
import { createPar } from "../sim";
import type { Challenge } from "./challenge";

/** Short enough to fit between two frames. */
const SLICE_MILLISECONDS = 5;

/** The bot's score on one block, worked out a slice at a time. */
export class Par {
  score: number | null = null;
  private readonly bot: ReturnType<typeof createPar>;
  private timer: number;

  constructor(
    block: string,
    private readonly onKnown: () => void,
  ) {
    this.bot = createPar(tuning, block);
    this.timer = window.setTimeout(() => this.work());
  }

  /** Does whatever is left at once. */
  finish(): number {
    while (this.score === null) this.score = this.bot.advance();
    return this.score;
  }

  /** The bot's round as a ghost, which looks like this monster. */
  challenge(monster: Character): Challenge {
    return { rival: "bot", beat: this.finish(), trust: "checked", replay: { ...this.bot.playback, monster } };
  }

  abandon(): void {
    clearTimeout(this.timer);
  }

  private work(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (this.score === null && performance.now() < deadline) this.score = this.bot.advance();
    if (this.score === null) this.timer = window.setTimeout(() => this.work());
    else this.onKnown();
  }
}
