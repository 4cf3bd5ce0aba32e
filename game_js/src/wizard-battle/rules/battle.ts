import type { Tuning } from "#data/wizard-battle";
import { judge } from "../lessons/sentence";
import { NEW_TURN } from "./setup";
import { comboPercentOf, heldBy, isFast, speedOf, standingOf } from "./standing";
import type { Action, Attempt, BattleState, Blow, Card, Power, Turn } from "./types";

/** In seconds, from any start. */
export type Clock = () => number;

/** Thirty steps of 0.1 s must come to exactly 3. */
const exact = (seconds: number) => Math.round(seconds * 1e6) / 1e6;

export const wordsAt = (card: Card, answer: readonly number[]): string[] =>
  answer.map((tile) => card.bank[tile] ?? "");

/** The rules. An action that does not apply changes nothing, so any may be tried at any time. */
export class Battle {
  private lastTime: number;

  constructor(
    private readonly tuning: Tuning,
    /** Replaced at each change, and never edited. */
    public state: BattleState,
    private readonly clock: Clock,
  ) {
    this.lastTime = clock();
  }

  /** Takes account of the time since the last call. */
  catchUp(): void {
    const now = this.clock();
    const passed = Math.max(0, now - this.lastTime);
    this.lastTime = now;
    const { state } = this;
    const { wait, turn } = state;
    if (state.paused) return;
    if (wait) {
      const seconds = exact(wait.seconds - passed);
      this.state = { ...state, wait: seconds > 0 ? { ...wait, seconds } : null };
    } else if (turn.card !== null) {
      const seconds = exact(turn.seconds + Math.max(0, passed - turn.frozen));
      this.state = this.withTurn({ seconds, frozen: Math.max(0, exact(turn.frozen - passed)) });
    }
  }

  allows(action: Action): boolean {
    return this.outcomeOf(action) !== null;
  }

  /** Tells whether it did anything. */
  act(action: Action): boolean {
    this.catchUp();
    const next = this.outcomeOf(action);
    if (next) this.state = next;
    return next !== null;
  }

  private outcomeOf(action: Action): BattleState | null {
    const { state } = this;
    const { winner, hand } = standingOf(state);
    if (action.type === "undo") return this.undone();
    if (action.type === "resume") return state.paused ? { ...state, paused: false } : null;
    if (winner) return null;
    if (action.type === "pause") return state.paused ? null : { ...state, paused: true };
    // While paused, the wait stands still too, and must not hold the teacher up.
    if (action.type === "skip") return state.wait && !state.paused ? null : this.ended(state.turn, null);
    if (action.type === "accept") return this.accepted(hand);
    return state.paused || state.wait ? null : this.played(action, hand);
  }

  /** What the children may do. */
  private played(action: Action, hand: readonly Card[]): BattleState | null {
    const { card: chosen, answer, rightWords, seconds, refused } = this.state.turn;
    if (action.type === "choose") {
      const isNew = action.card in hand && action.card !== chosen;
      return isNew ? this.withTurn({ card: action.card, answer: [], rightWords: null }) : null;
    }
    const card = chosen === null ? undefined : hand[chosen];
    if (chosen === null || !card) return null;
    const answering = (tiles: number[]) => this.withTurn({ answer: tiles, rightWords: null });
    switch (action.type) {
      case "place":
        return action.tile in card.bank && !answer.includes(action.tile)
          ? answering([...answer, action.tile])
          : null;
      case "takeBack":
        return answer.includes(action.tile) ? answering(answer.filter((tile) => tile !== action.tile)) : null;
      case "clear":
        return answer.length > 0 ? answering([]) : null;
      case "spend":
        return this.spent(action.power, card);
      case "cast": {
        if (answer.length === 0 || rightWords !== null) return null;
        const verdict = judge(wordsAt(card, answer), card);
        const attempt: Attempt = { card: chosen, answer, seconds };
        return verdict.right
          ? this.landed(this.state.turn, card)
          : this.withTurn({ rightWords: verdict.rightWords, refused: [...refused, attempt] });
      }
      default:
        return null;
    }
  }

  private spent(power: Power, card: Card): BattleState | null {
    const { state, tuning } = this;
    if (state.turn.spent.includes(power) || heldBy(tuning, state, standingOf(state).team, power) < 1)
      return null;
    const spent = [...state.turn.spent, power];
    if (power === "double") return this.withTurn({ spent });
    if (power === "freeze") return this.withTurn({ spent, frozen: tuning.powerUps.freezeSeconds });
    const answer = oneWordFurther(card, state.turn.answer);
    return answer && this.withTurn({ spent, answer, rightWords: null });
  }

  /** The last refused answer counts as right, at the time that it was cast. */
  private accepted(hand: readonly Card[]): BattleState | null {
    const { turn } = this.state;
    const attempt = turn.refused[turn.refused.length - 1];
    const card = attempt && hand[attempt.card];
    return card ? this.landed({ ...turn, ...attempt, refused: turn.refused.slice(0, -1) }, card) : null;
  }

  private landed(turn: Turn, card: Card): BattleState {
    const { state, tuning } = this;
    const speed = speedOf(tuning, state.options, turn.seconds);
    const comboPercent = isFast(speed) ? comboPercentOf(tuning, state, standingOf(state).team) : 0;
    const doubling = turn.spent.includes("double") ? tuning.powerUps.doubleMultiplier : 1;
    const damage = (card.damage * tuning.speed[speed].multiplier * doubling * (100 + comboPercent)) / 100;
    return this.ended(turn, { speed, comboPercent, damage: Math.round(damage) });
  }

  private ended(turn: Turn, blow: Blow | null): BattleState {
    const played = [...this.state.played, { ...turn, rightWords: null, blow }];
    return this.between(blow ? "cast" : "skip", played);
  }

  private undone(): BattleState | null {
    const { played, wait, paused } = this.state;
    const isRepeat = wait?.after === "undo" && !paused;
    return played.length === 0 || isRepeat ? null : this.between("undo", played.slice(0, -1));
  }

  private between(after: "cast" | "skip" | "undo", played: BattleState["played"]): BattleState {
    const { afterCast, afterSkipOrUndo } = this.tuning.wait;
    const wait = { after, seconds: after === "cast" ? afterCast : afterSkipOrUndo };
    return { ...this.state, played, turn: NEW_TURN, wait, paused: false };
  }

  private withTurn(changes: Partial<Turn>): BattleState {
    return { ...this.state, turn: { ...this.state.turn, ...changes } };
  }
}

/** The answer's right beginning and the next word; null if it is already right. */
function oneWordFurther(card: Card, answer: readonly number[]): number[] | null {
  const verdictOn = (tiles: readonly number[]) => judge(wordsAt(card, tiles), card);
  const { right, rightWords } = verdictOn(answer);
  if (right) return null;
  const kept = answer.slice(0, rightWords);
  const next = card.bank.findIndex(
    (_, tile) => !kept.includes(tile) && verdictOn([...kept, tile]).rightWords > rightWords,
  );
  return next < 0 ? kept : [...kept, next];
}
