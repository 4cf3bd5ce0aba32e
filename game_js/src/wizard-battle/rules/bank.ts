import type { SeededRandom } from "../../shared/seeded-random";
import { bankWords, type Sentence, tiles, wordKey, words } from "../lessons/sentence";

const MOST_SHUFFLES = 50;

/** The sentence's words among decoys from the rest of the lesson. */
export function bankOf(
  sentence: Sentence,
  lesson: readonly Sentence[],
  decoys: number,
  random: SeededRandom,
): string[] {
  // Words that only an alternative needs count as decoys, but one decoy always fits no answer.
  const bank = bankWords(sentence, lesson, decoys - 1);
  const size = words(sentence.english).length + decoys;
  const taken = new Set(bank.map(wordKey));
  const start = Math.floor(random.between(0, lesson.length));
  for (let step = 0; step < lesson.length && bank.length < size; step++) {
    const other = lesson[(start + step) % lesson.length] as Sentence;
    const decoy = random.shuffled(tiles(other.english, lesson)).find((word) => !taken.has(wordKey(word)));
    if (decoy === undefined) continue;
    bank.push(decoy);
    taken.add(wordKey(decoy));
  }
  return outOfOrder(bank, [sentence.english, ...sentence.alternatives], random);
}

function outOfOrder(bank: readonly string[], answers: readonly string[], random: SeededRandom): string[] {
  const keys = answers.map((answer) => words(answer).map(wordKey));
  let best = { shuffled: [...bank], giveaway: Number.POSITIVE_INFINITY };
  for (let tries = 0; tries < MOST_SHUFFLES && best.giveaway > 0; tries++) {
    const shuffled = random.shuffled(bank);
    const order = shuffled.map(wordKey);
    // "No, no!" reads in order however it is shuffled; it can at least be kept from opening the bank.
    const giveaway =
      keys.filter((answer) => readsInOrder(answer, order)).length +
      keys.filter((answer) => answer.every((key, place) => key === order[place])).length;
    if (giveaway < best.giveaway) best = { shuffled, giveaway };
  }
  return best.shuffled;
}

/** From left to right, passing over decoys. */
function readsInOrder(answer: readonly string[], bank: readonly string[]): boolean {
  return bank.reduce((found, key) => found + Number(key === answer[found]), 0) === answer.length;
}
