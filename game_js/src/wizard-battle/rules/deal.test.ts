import { expect, test } from "vitest";
import { lessons } from "#data/wizard-battle";
import { wordKey, words } from "../lessons/sentence";
import { LESSON, lessonOf, Table } from "./testing";

const spread = (count) => lessonOf(Array.from({ length: count }, (_, row) => 3 + (row % 6)));
const CASES = [
  ["12 sentences", LESSON],
  ...[13, 17, 25, 2000].map((count) => [`${count} sentences`, spread(count)]),
  ...lessons.map(({ id, sentences }) => [id, sentences]),
];
const lengthsOf = (hand) => hand.map(({ english }) => words(english).length);

test.each(CASES)("%s are dealt fairly, with banks that give nothing away", (_, lesson) => {
  for (const seed of ["a", "b", "c"]) {
    const { hands } = new Table({}, { lesson, seed }).battle.state;
    const times = new Map(lesson.map(({ english }) => [english, 0]));
    hands.forEach((hand, turn) => {
      const lengths = lengthsOf(hand);
      const theirs = lengthsOf(hands[turn ^ 1]);
      expect(new Set(lengths).size).toBe(3);
      expect(Math.max(...lengths.map((own, place) => Math.abs(own - theirs[place])))).toBeLessThanOrEqual(2);
      for (const { english, bank, damage } of hand) {
        times.set(english, times.get(english) + 1);
        const keys = words(english).map(wordKey);
        expect(damage).toBe(4 * keys.length);
        expect(bank.length).toBeGreaterThan(keys.length);
        expect(bank.map(wordKey).filter((key) => keys.includes(key))).not.toEqual(keys);
        expect(bank.filter((word) => /[.?!,]$/.test(word))).toEqual([]);
      }
      expect(Math.max(...times.values()) - Math.min(...times.values())).toBeLessThanOrEqual(1);
    });
  }
});

test("a lesson of one length, or of one word over and over, still deals", () => {
  const lesson = LESSON.map((sentence, row) => ({ ...sentence, english: `go${row} go${row}` }));
  for (const hand of new Table({}, { lesson }).battle.state.hands) {
    expect(new Set(hand.map(({ english }) => english)).size).toBe(3);
    for (const { bank, english } of hand) expect(bank.slice(0, 2).join(" ")).not.toBe(english);
  }
});
