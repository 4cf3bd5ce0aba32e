import { expect, test } from "vitest";
import { normaliseBlock } from "../sim";
import { randomBlock } from "./random-block";

test("random blocks differ, and the sim takes them as they are", () => {
  const blocks = Array.from({ length: 50 }, randomBlock);
  expect(new Set(blocks).size).toBeGreaterThan(45);
  expect(blocks.map((block) => normaliseBlock(block, "2030-01-01"))).toEqual(blocks);
});
