import { describe, expect, test } from "vitest";
import { tuning } from "#data/wizard-battle";
import { heldBy } from "./standing";
import { bestCastOf, troublesOf } from "./summary";
import { LESSON, Table, tilesFor } from "./testing";

const [THREE_WORDS, FIVE_WORDS, SEVEN_WORDS] = [0, 1, 2];
const repeat = (times, work) => Array.from({ length: times }, work);

test.each([
  [0, 50],
  [2.999, 50],
  [3, 40],
  [4.999, 40],
  [5, 30],
  [7.999, 30],
  [8, 20],
  [12, 20],
  [12.001, 10],
  [600, 10],
])("five words in %s s deal %s, and as much in twice the time with more time", (seconds, damage) => {
  expect(new Table().play(FIVE_WORDS, seconds)).toBe(damage);
  expect(new Table({ moreTime: true }).play(FIVE_WORDS, seconds * 2)).toBe(damage);
});

test("five words in 4 s leave the boss 460, and pass the turn", () => {
  const table = new Table();
  table.play(FIVE_WORDS, 4);
  expect(table.standing).toMatchObject({ bossHealth: 460, team: "blue", round: 1, winner: null });
});

test("small steps add up to a boundary exactly", () => {
  const table = new Table();
  table.act({ type: "choose", card: FIVE_WORDS });
  repeat(30, () => table.pass(0.1));
  expect(table.play(FIVE_WORDS, 0)).toBe(40);
});

test("the clock starts with the first card, runs through a change and a miss, and stops for a pause", () => {
  const table = new Table();
  table.pass(30);
  table.act({ type: "choose", card: THREE_WORDS });
  table.act({ type: "place", tile: 0 });
  table.pass(2);
  table.act({ type: "choose", card: FIVE_WORDS });
  expect(table.battle.state.turn.answer).toEqual([]);
  const [first, second, third, fourth] = tilesFor(table.chosen);
  table.cast([first, second, fourth, third]);
  expect([table.battle.state.turn.rightWords, table.standing.team]).toEqual([2, "red"]);
  table.act({ type: "pause" });
  table.pass(60);
  expect(table.cast()).toBe(false);
  table.act({ type: "resume" });
  expect(table.play(FIVE_WORDS, 2)).toBe(40);
});

test("equal words are interchangeable, and an alternative is right", () => {
  const sentence = { english: "Today the cat’s in the box.", chinese: "猫" };
  const review = [{ ...sentence, alternatives: ["The cat is in the box today"] }];
  const table = new Table({}, { review });
  table.act({ type: "choose", card: 0 });
  const [today, the, cats, inside, otherThe, box] = tilesFor(table.chosen);
  table.cast(tilesFor(table.chosen, review[0].alternatives[0]));
  expect(table.standing.damage.red).toBe(60);
  table.act({ type: "undo" });
  table.pass(2);
  table.act({ type: "choose", card: 0 });
  table.cast([today, otherThe, cats, inside, the, box]);
  expect(table.standing.damage.red).toBe(60);
});

describe("the end", () => {
  test("all of the tenth round is played, and equal damage is a draw", () => {
    const table = new Table();
    repeat(19, () => table.play(THREE_WORDS, 10));
    expect(table.standing).toMatchObject({ round: 10, team: "blue", winner: null });
    table.play(THREE_WORDS, 10);
    expect(table.standing).toMatchObject({ round: 10, winner: "draw", bossHealth: 260 });
    expect([table.act({ type: "choose", card: 0 }), table.act({ type: "skip" })]).toEqual([false, false]);
  });

  test("the last blow counts in full", () => {
    const table = new Table();
    repeat(7, () => table.play(SEVEN_WORDS, 0));
    expect(table.standing.bossHealth).toBe(10);
    table.play(SEVEN_WORDS, 0);
    expect(table.standing).toMatchObject({ bossHealth: 0, damage: { red: 280, blue: 280 }, winner: "draw" });
  });

  test.each([
    [false, "red"],
    [true, null],
  ])("when Red fells the boss and equal turns is %s, the winner is %s", (equalTurns, winner) => {
    const table = new Table({ difficulty: "easy", equalTurns });
    repeat(5, () => table.play(SEVEN_WORDS, 0));
    expect(table.standing).toMatchObject({ bossHealth: 0, winner });
    if (equalTurns) table.play(SEVEN_WORDS, 0);
    expect(table.standing.winner).toBe(winner ?? "draw");
  });
});

describe("options", () => {
  test.each([
    ["easy", 350, 1],
    ["normal", 500, 3],
    ["hard", 800, 5],
  ])("%s has %s health and %s decoys", (difficulty, health, decoys) => {
    const { bossHealth, hand } = new Table({ difficulty }).standing;
    expect([bossHealth, hand[FIVE_WORDS].bank.length]).toEqual([health, 5 + decoys]);
  });

  test("the number of rounds", () => {
    const table = new Table({ rounds: 1 });
    table.skip();
    table.play(THREE_WORDS, 0);
    expect(table.standing).toMatchObject({ round: 1, winner: "blue" });
  });

  test("a combo rises to its limit, is the team's own, and ends with a slower answer", () => {
    const table = new Table({ combos: true, difficulty: "hard" });
    const dealt = [6, 6, 6, 6, 6, 6, 6, 8, 6].map((seconds) => {
      const damage = table.play(FIVE_WORDS, seconds);
      table.skip();
      return damage;
    });
    expect(dealt).toEqual([30, 33, 36, 39, 42, 45, 45, 20, 30]);
  });

  test("power-ups are earned, then spent once", () => {
    const table = new Table({ powerUps: true });
    const spend = (power) => table.act({ type: "spend", power });
    table.act({ type: "choose", card: THREE_WORDS });
    expect(spend("hint")).toBe(false);
    repeat(12, () => table.play(THREE_WORDS, 10));
    table.act({ type: "choose", card: FIVE_WORDS });
    const [first, second, third] = tilesFor(table.chosen);
    table.cast([first, third]);
    expect(["hint", "hint", "freeze", "double"].map(spend)).toEqual([true, false, true, true]);
    expect(table.battle.state.turn.answer).toEqual([first, second]);
    expect(table.play(FIVE_WORDS, tuning.powerUps.freezeSeconds + 4)).toBe(80);
    expect(["red", "blue"].map((team) => heldBy(tuning, table.battle.state, team, "double"))).toEqual([0, 1]);
  });

  test("without the option, none is earned", () => {
    const table = new Table();
    repeat(4, () => table.play(THREE_WORDS, 10));
    expect(heldBy(tuning, table.battle.state, "red", "hint")).toBe(0);
  });
});

describe("the teacher", () => {
  test("accepts a refused answer at the time that it was cast, and it is no miss", () => {
    const table = new Table();
    table.act({ type: "choose", card: FIVE_WORDS });
    expect(table.act({ type: "accept" })).toBe(false);
    table.pass(4);
    table.cast(tilesFor(table.chosen).reverse());
    table.pass(20);
    table.act({ type: "choose", card: SEVEN_WORDS });
    expect([table.act({ type: "accept" }), table.act({ type: "accept" })]).toEqual([true, false]);
    expect([table.standing.damage.red, troublesOf(table.battle.state)]).toEqual([40, []]);
  });

  test("skips and undoes one turn with a double click, also the battle's last", () => {
    const table = new Table({ rounds: 1 });
    repeat(2, () => table.act({ type: "skip" }));
    table.pass(1);
    const before = table.standing;
    expect(before.team).toBe("blue");
    table.play(FIVE_WORDS, 0);
    repeat(2, () => table.act({ type: "undo" }));
    expect(table.standing).toEqual(before);
  });
});

test("the summary has the best cast and each troublesome sentence, which a review deals alone", () => {
  const table = new Table();
  table.play(FIVE_WORDS, 4);
  table.play(SEVEN_WORDS, 13);
  table.act({ type: "choose", card: THREE_WORDS });
  repeat(2, () => table.cast([0]));
  table.play(THREE_WORDS, 0);
  table.act({ type: "choose", card: FIVE_WORDS });
  table.skip();
  const troubles = troublesOf(table.battle.state);
  expect(bestCastOf(table.battle.state, "red")).toMatchObject({ damage: 40, seconds: 4 });
  expect(troubles.map(({ why }) => why)).toEqual(["slow", "missed", "skipped"]);

  const review = troubles.map(({ sentence }) => sentence);
  const { hands, fullHealth } = new Table({}, { lesson: LESSON, review }).battle.state;
  expect(new Set(hands.flat().map(({ english }) => english))).toEqual(new Set(review.map((s) => s.english)));
  expect([hands.length, fullHealth]).toEqual([6, 150]);
});
