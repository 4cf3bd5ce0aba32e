import { expect, test } from "vitest";
import { roster, tuning } from "#data";
import { createRound, type Input, type Lesson, NO_INPUT, quantiseStick, step } from "../sim";
import { Coach } from "./coach";

function newPlayer() {
  const learned: string[] = [];
  const store = { learned: () => learned, learn: (lessons: readonly string[]) => learned.push(...lessons) };
  return function startRound() {
    const round = createRound(tuning, "2026-01-01", roster[0].footprint);
    const coach = new Coach(store, round);
    /** Returns the lessons that were shown meanwhile. */
    return function play(ticks: number, input: Partial<Input> = {}): (Lesson | null)[] {
      const shown = new Set<Lesson | null>();
      for (let tick = 0; tick < ticks && !round.ending; tick++) {
        coach.observe(round, step(round, { ...NO_INPUT, ...input }));
        shown.add(coach.lesson);
      }
      return [...shown];
    };
  };
}

test("a lesson goes as soon as it is followed, and the next fits the moment", () => {
  const play = newPlayer()();
  expect(play(50)).toEqual(["move"]);
  play(95, { stick: quantiseStick(0, -1) });
  expect(play(40, { stick: quantiseStick(-1, 0) })).toContain("claw");
  expect(play(260, { claw: true }).slice(0, 2)).toEqual(["claw", "combo"]);
});

test("a lesson that is ignored makes way, and none of them comes back in the next round", () => {
  const startRound = newPlayer();
  expect(startRound()(4500)).toEqual(expect.arrayContaining(["move", "grab", "stomp"]));
  expect(startRound()(4500)).toEqual([null]);
});

test("a round that is given up at once leaves its lesson for the next", () => {
  const startRound = newPlayer();
  startRound()(200);
  expect(startRound()(1)).toEqual(["move"]);
});
