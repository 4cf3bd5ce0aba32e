import { expect, test } from "vitest";
import { Quality } from "./quality";

function after(setting: "auto" | "high" | "low", frameSeconds: number): Quality {
  const quality = new Quality(setting);
  for (let frame = 0; frame < 600; frame++) quality.record(frameSeconds, true);
  return quality;
}

test("a slow device loses resolution and shadows in a round, but keeps its shadows in the menus", () => {
  const quality = after("auto", 0.1);
  expect(quality.level(true)).toEqual({ pixelRatio: 0.75, shadows: 0 });
  expect(quality.level(false)).toEqual({ pixelRatio: 1, shadows: 1024 });
});

test("neither 30 frames a second nor a stated quality steps down", () => {
  for (const quality of [after("auto", 1 / 30), after("high", 0.1)]) {
    expect(quality.level(true)).toEqual({ pixelRatio: 1.65, shadows: 2048 });
  }
});
