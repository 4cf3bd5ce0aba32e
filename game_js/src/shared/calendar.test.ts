import { expect, test } from "vitest";
import { normaliseBlock } from "../monster-block/sim";
import { randomBlock, secondsToNextBlock, utcDate } from "./calendar";

test("the day turns at midnight UTC, wherever the player is", () => {
  const shanghaiMorning = new Date("2030-03-01T07:59:59.500+08:00");
  expect([utcDate(shanghaiMorning), secondsToNextBlock(shanghaiMorning)]).toEqual(["2030-02-28", 1]);
  expect(secondsToNextBlock(new Date("2030-03-01T00:00:00Z"))).toBe(86_400);
});

test("random blocks differ, and the sim takes them as they are", () => {
  const blocks = Array.from({ length: 50 }, randomBlock);
  expect(new Set(blocks).size).toBeGreaterThan(45);
  expect(blocks.map((block) => normaliseBlock(block, "2030-01-01"))).toEqual(blocks);
});
