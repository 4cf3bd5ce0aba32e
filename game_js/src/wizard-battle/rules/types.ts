import type { Tuning } from "#data/wizard-battle";
import type { Sentence } from "../lessons/sentence";

export const TEAMS = ["red", "blue"] as const;
export type Team = (typeof TEAMS)[number];
/** In the order that a team earns them. */
export const POWERS = ["hint", "freeze", "double"] as const;
export type Power = (typeof POWERS)[number];
export type Speed = keyof Tuning["speed"];
export type Difficulty = keyof Tuning["difficulty"];

export interface RuleOptions {
  difficulty: Difficulty;
  rounds: number;
  moreTime: boolean;
  equalTurns: boolean;
  combos: boolean;
  powerUps: boolean;
}

export interface Card extends Sentence {
  damage: number;
  bank: string[];
}

export interface Attempt {
  /** Its place in the hand. */
  card: number;
  /** Places in the card's bank. */
  answer: number[];
  seconds: number;
}

export interface Turn {
  card: number | null;
  answer: number[];
  seconds: number;
  /** How much longer the clock stands still. */
  frozen: number;
  /** How far the answer was right, from a refusal until the answer changes. */
  rightWords: number | null;
  refused: Attempt[];
  spent: Power[];
}

export interface Blow {
  speed: Speed;
  comboPercent: number;
  damage: number;
}

export interface PlayedTurn extends Turn {
  /** Null if the turn was skipped. */
  blow: Blow | null;
}

/** Plain JSON. Scores, health and whose turn it is all follow from `played`, so none can drift. */
export interface BattleState {
  seed: string;
  options: RuleOptions;
  fullHealth: number;
  /** One for each turn: Red's first, Blue's first, Red's second… */
  hands: Card[][];
  played: PlayedTurn[];
  turn: Turn;
  /** Between turns, when no clock runs and the children's controls do nothing. */
  wait: { after: "cast" | "skip" | "undo"; seconds: number } | null;
  paused: boolean;
}

export type Action =
  | { type: "choose"; card: number }
  | { type: "place" | "takeBack"; tile: number }
  | { type: "spend"; power: Power }
  | { type: "clear" | "cast" | "pause" | "resume" | "skip" | "accept" | "undo" };
