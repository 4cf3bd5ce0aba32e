/** A lesson and a table with a hand-wound clock, for the tests of the rules. */
import { tuning } from "#data/wizard-battle";
import { type Sentence, wordKey, words } from "../lessons/sentence";
import { Battle } from "./battle";
import { newBattle, type Setup } from "./setup";
import { type Standing, standingOf } from "./standing";
import type { Action, Card, RuleOptions } from "./types";

export const DEFAULTS: RuleOptions = {
  difficulty: "normal",
  rounds: tuning.battle.rounds,
  moreTime: false,
  equalTurns: false,
  combos: false,
  powerUps: false,
};

export function lessonOf(lengths: readonly number[]): Sentence[] {
  return lengths.map((length, row) => ({
    english: `${Array.from({ length }, (_, place) => `w${row}x${place}`).join(" ")}.`,
    chinese: `第${row}句`,
    alternatives: [],
  }));
}

/** Every hand of it holds 3, 5 and 7 words. */
export const LESSON = lessonOf([3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7]);

export function tilesFor(card: Card, english = card.english): number[] {
  const used: number[] = [];
  for (const word of words(english))
    used.push(card.bank.findIndex((tile, place) => wordKey(tile) === wordKey(word) && !used.includes(place)));
  return used;
}

export class Table {
  time = 0;
  readonly battle: Battle;

  constructor(options: Partial<RuleOptions> = {}, setup: Partial<Setup> = {}) {
    const whole = { seed: "test", lesson: LESSON, options: { ...DEFAULTS, ...options }, ...setup };
    this.battle = new Battle(tuning, newBattle(tuning, whole), () => this.time);
  }

  get standing(): Standing {
    return standingOf(this.battle.state);
  }

  get chosen(): Card {
    return this.standing.hand[this.battle.state.turn.card ?? -1] as Card;
  }

  act(action: Action): boolean {
    return this.battle.act(action);
  }

  pass(seconds: number): void {
    this.time += seconds;
    this.battle.catchUp();
  }

  cast(tiles = tilesFor(this.chosen)): boolean {
    this.act({ type: "clear" });
    for (const tile of tiles) this.act({ type: "place", tile });
    return this.act({ type: "cast" });
  }

  /** A whole turn. Returns its damage. */
  play(card: number, seconds: number): number | undefined {
    const turn = this.battle.state.played.length;
    this.act({ type: "choose", card });
    this.pass(seconds);
    this.cast();
    this.pass(tuning.wait.afterCast);
    return this.battle.state.played[turn]?.blow?.damage;
  }

  skip(): void {
    this.act({ type: "skip" });
    this.pass(tuning.wait.afterSkipOrUndo);
  }
}
