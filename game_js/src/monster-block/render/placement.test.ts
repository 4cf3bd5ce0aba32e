import { Vector2 } from "three";
import { expect, test } from "vitest";
import { clearMiddle, moveClear } from "./placement";
import { boxOf } from "./screen";

const box = (x, y, width, height) => boxOf({ x, y, width, height });
const BOUNDS = box(0, 0, 200, 100);

test("a box moves the least that frees it, and stays inside", () => {
  expect(moveClear(box(10, 10, 20, 10), [], BOUNDS).length()).toBe(0);
  expect(moveClear(box(-30, 95, 20, 10), [], BOUNDS)).toEqual(new Vector2(30, -5));
  // Up would be shorter, but there the screen ends.
  expect(moveClear(box(60, 2, 20, 10), [box(50, 5, 100, 30)], BOUNDS).round()).toEqual(new Vector2(-30, 0));
});

test("with no room at all, a box is still brought inside", () => {
  expect(moveClear(box(-30, 10, 20, 10), [BOUNDS], BOUNDS)).toEqual(new Vector2(30, 0));
});

test("the clear middle gives up the smaller side to each obstacle, and ignores one on the middle itself", () => {
  const { min, max } = clearMiddle(BOUNDS, [box(90, 0, 20, 20), box(0, 50, 30, 50), box(95, 45, 10, 10)]);
  expect([...min.floor(), ...max]).toEqual([30, 20, 200, 100]);
});
