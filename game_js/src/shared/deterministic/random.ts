/** Cities and replay digests rest on these exact bits: neither function may ever change. */

/** FNV-1a over UTF-16 code units, then mixed so that similar texts differ in every bit. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return mix(hash);
}

/** MurmurHash3's finaliser. */
export function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

export interface ExactRandom {
  /** 32 bits. */
  bits(): number;
  /** A whole number from 0 to `count` − 1. */
  below(count: number): number;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** Each draw hashes the whole seed with a counter, so two seeds never share a run of draws. */
export function createExactRandom(seed: string): ExactRandom {
  let draws = 0;
  const bits = (): number => hashText(`${draws++}:${seed}`);
  const below = (count: number): number => Math.floor((bits() / 0x100000000) * count);
  return {
    bits,
    below,
    shuffled: (items) => {
      const pile = [...items];
      return items.flatMap(() => pile.splice(below(pile.length), 1));
    },
  };
}
