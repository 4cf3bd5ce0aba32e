import { mix } from "./deterministic/random";

/** Seeded choices, so that a block looks the same for everyone who opens it. */
export class SeededRandom {
  constructor(private state: number) {}

  /** From 0 up to 1: a Weyl sequence through MurmurHash3's finaliser. */
  next(): number {
    this.state = (this.state + 0x9e37_79b9) | 0;
    return mix(this.state) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Up to this far either side of 0. */
  within(reach: number): number {
    return this.between(-reach, reach);
  }

  odds(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.next() * choices.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, rank: this.next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }

  /** Deals every choice once before it repeats any, which independent picks would not. */
  deck<T>(choices: readonly T[]): () => T {
    let left: T[] = [];
    return () => {
      if (left.length === 0) left = this.shuffled(choices);
      return left.pop() as T;
    };
  }
}

/** For debris and the like, which need not repeat. */
export const effectsRandom = new SeededRandom(1);
