import { expect, test } from "vitest";
import { tuning } from "#data";
import { gradeOf } from "./titles";

test.each([
  [0, 0, "title.tourist", 0, 1],
  [1199, 10_000, "title.tourist", 0, 1],
  [1200, 10_000, "title.neighbour", 1, 1800],
  [9999, 10_000, "title.eraser", 4, 1],
  [10_000, 10_000, "title.legend", 5, null],
])("%i against a par of %i is %s", (score, par, title, stars, toNextStar) => {
  expect(gradeOf(score, par, tuning.titles)).toEqual({ title, stars, toNextStar });
});
