import { expect, test } from "vitest";
import { Clock } from "./clock";

function ticksAt(...times: number[]): number[] {
  const clock = new Clock(100);
  return times.map((time) => clock.advance(time).tickEnds.length);
}

test("a second is 100 ticks at any frame rate", () => {
  for (const frames of [5, 60, 144]) {
    const times = Array.from({ length: frames + 1 }, (_, frame) => (frame * 1001) / frames);
    expect(ticksAt(...times).reduce((sum, ticks) => sum + ticks)).toBe(100);
  }
});

test("a slow frame catches up by at most half a second", () => {
  expect(ticksAt(0, 400, 9000)).toEqual([0, 40, 50]);
});
