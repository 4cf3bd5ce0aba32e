import type { SeededRandom } from "../../shared/seeded-random";
import { type Sentence, words } from "../lessons/sentence";
import { TEAMS } from "./types";

const SWAPS_PER_CARD = 200;
/** What a round is marked down for, beside the squared difference between the teams' lengths. */
const SAME_SENTENCE = 10_000;
const SAME_LENGTH = 100;

interface Dealt {
  sentence: Sentence;
  length: number;
}

/**
 * Every hand of a battle, shortest card first. The deck is shuffled anew whenever it runs out. Cards are then
 * swapped within each pass through it, until a hand's lengths differ and the teams' match as well as they can.
 */
export function dealHands(
  sentences: readonly Sentence[],
  rounds: number,
  handSize: number,
  random: SeededRandom,
): Sentence[][] {
  const deck = sentences.map((sentence) => ({ sentence, length: words(sentence.english).length }));
  const roundSize = handSize * TEAMS.length;
  const needed = rounds * roundSize;
  const pile = Array.from({ length: Math.ceil(needed / deck.length) }, () => random.shuffled(deck)).flat();
  const hand = (turn: number) =>
    pile.slice(turn * handSize, (turn + 1) * handSize).sort((a, b) => a.length - b.length);
  const faultsAt = (place: number) => {
    const first = Math.floor(place / roundSize) * TEAMS.length;
    return place < needed ? faultsOf(hand(first), hand(first + 1)) : 0;
  };
  const swap = (one: number, other: number) => {
    [pile[one], pile[other]] = [pile[other] as Dealt, pile[one] as Dealt];
  };

  for (let tries = 0; tries < needed * SWAPS_PER_CARD; tries++) {
    const one = Math.floor(random.between(0, needed));
    const faults = faultsAt(one);
    if (faults === 0) continue;
    const other = one - (one % deck.length) + Math.floor(random.between(0, deck.length));
    const before = faults + faultsAt(other);
    swap(one, other);
    if (faultsAt(one) + faultsAt(other) > before) swap(one, other);
  }
  return Array.from({ length: rounds * TEAMS.length }, (_, turn) => hand(turn).map((card) => card.sentence));
}

function faultsOf(red: readonly Dealt[], blue: readonly Dealt[]): number {
  const repeats = (values: readonly unknown[]) => values.length - new Set(values).size;
  const lengths = (hand: readonly Dealt[]) => hand.map(({ length }) => length);
  return (
    SAME_SENTENCE * (repeats([...red, ...blue]) + repeats(red) + repeats(blue)) +
    SAME_LENGTH * (repeats(lengths(red)) + repeats(lengths(blue))) +
    red.reduce((sum, card, place) => sum + (card.length - (blue[place]?.length ?? 0)) ** 2, 0)
  );
}
