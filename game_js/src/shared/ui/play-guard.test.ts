import { expect, test } from "vitest";
import { PlayGuard } from "./play-guard";

test.each([100, 420, 650])("a key tapped every %i ms past the round's end never works a menu", (gap) => {
  const guard = new PlayGuard();
  guard.notePlay("Space", 0);
  const taps = Array.from({ length: 30 }, (_, tap) => guard.admits("Space", (tap + 1) * gap));
  expect(taps).not.toContain(true);
  expect(guard.admits("Space", 30 * gap + 700)).toBe(true);
});

test("two keys that take turns are one player playing on", () => {
  const guard = new PlayGuard();
  guard.notePlay("Space", 0);
  guard.notePlay("KeyE", 420);
  expect([guard.admits("KeyE", 840), guard.admits("Space", 1260)]).toEqual([false, false]);
});

test("a key that took no part in the round works at once", () => {
  const guard = new PlayGuard();
  guard.notePlay("Space", 0);
  expect(guard.admits("Enter", 10)).toBe(true);
});
