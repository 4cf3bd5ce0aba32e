import { expect, test } from "vitest";
import { cityGrid, fileName } from "./summary";

test("the grid shows fallen, damaged and untouched buildings in rows", () => {
  const buildings = Array.from({ length: 16 }, (_, id) => ({
    maxHealth: 4,
    health: { 1: 0, 4: 2, 15: 0 }[id] ?? 4,
  }));
  expect(cityGrid({ buildings })).toBe("🏢💥🏢🏢\n🔥🏢🏢🏢\n🏢🏢🏢🏢\n🏢🏢🏢💥");
});

test("a file's name keeps only the letters and digits of its block", () => {
  expect(fileName({ block: "../街区 7:<b>", score: 20 }, "png")).toBe("monster-block-街区-7-b-20.png");
});
