import { plainEnglish, wordKey } from "../lessons/sentence";
import type { Action, Card, Turn } from "../rules/types";

const letters = (word: string) => wordKey(word).replace(/[^\p{L}\p{N}']/gu, "");

/** Playing by keyboard: a digit chooses a card, a word's first letters aim at its tile, and Space places it. */
export class Typing {
  private typed = "";

  get isUnderWay(): boolean {
    return this.typed !== "";
  }

  clear(): void {
    this.typed = "";
  }

  /** The shortest tile that begins so, or "a" could never be typed beside "apple". */
  aimedAt(card: Card | undefined, { answer }: Turn, typed = this.typed): number | null {
    const [found] = (typed && card ? card.bank : [])
      .map((word, tile) => ({ word: letters(word), tile }))
      .filter(({ word, tile }) => word.startsWith(typed) && !answer.includes(tile))
      .sort((a, b) => a.word.length - b.word.length);
    return found?.tile ?? null;
  }

  /** Null for a key that is not the game's. */
  actionsFor(key: string, card: Card | undefined, turn: Turn): Action[] | null {
    if (key === " " || key === "Enter") {
      const tile = this.aimedAt(card, turn);
      this.clear();
      const placing: Action[] = tile === null ? [] : [{ type: "place", tile }];
      return key === "Enter" ? [...placing, { type: "cast" }] : placing;
    }
    if (key === "Backspace") {
      const tile = this.typed ? undefined : turn.answer[turn.answer.length - 1];
      this.clear();
      return tile === undefined ? [] : [{ type: "takeBack", tile }];
    }
    const letter = plainEnglish(key).toLowerCase();
    if (!/^[\p{L}\p{N}']$/u.test(letter)) return null;
    const longer = this.typed + letter;
    if (this.aimedAt(card, turn, longer) !== null) this.typed = longer;
    else if (/\d/.test(key) && !this.typed) return [{ type: "choose", card: Number(key) - 1 }];
    return [];
  }
}
