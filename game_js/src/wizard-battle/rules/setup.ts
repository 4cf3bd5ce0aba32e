import type { Tuning } from "#data/wizard-battle";
import { hashText } from "../../shared/deterministic/random";
import { SeededRandom } from "../../shared/seeded-random";
import { type Sentence, words } from "../lessons/sentence";
import { bankOf } from "./bank";
import { dealHands } from "./deal";
import type { BattleState, RuleOptions, Turn } from "./types";

export interface Setup {
  seed: string;
  options: RuleOptions;
  lesson: readonly Sentence[];
  /** Only these are dealt, in a battle and against a boss that are cut to their number. */
  review?: readonly Sentence[];
}

export const NEW_TURN: Turn = {
  card: null,
  answer: [],
  seconds: 0,
  frozen: 0,
  rightWords: null,
  refused: [],
  spent: [],
};

export function newBattle(tuning: Tuning, { seed, options, lesson, review }: Setup): BattleState {
  const random = new SeededRandom(hashText(seed));
  const deck = review ?? lesson;
  const rounds = review ? Math.min(options.rounds, review.length) : options.rounds;
  const { bossHealth, decoys } = tuning.difficulty[options.difficulty];
  const hands = dealHands(deck, rounds, Math.min(tuning.battle.cards, deck.length), random);
  return {
    seed,
    options: { ...options, rounds },
    fullHealth: Math.ceil((bossHealth * rounds) / options.rounds),
    hands: hands.map((hand) =>
      hand.map((sentence) => ({
        ...sentence,
        damage: words(sentence.english).length * tuning.battle.damagePerWord,
        bank: bankOf(sentence, lesson, decoys, random),
      })),
    ),
    played: [],
    turn: NEW_TURN,
    wait: null,
    paused: false,
  };
}
