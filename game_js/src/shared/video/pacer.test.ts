import { expect, test } from "vitest";
import { createPacer } from "./pacer";

/** Plays 45 s on a device whose frames take `base` ms, or `cost` more when captured, on a 60 Hz screen. */
function play(base, cost) {
  const beat = 1000 / 60;
  const pacer = createPacer();
  let captured = 0;
  for (let now = 0; now < 45_000; ) {
    const decision = pacer.decide(now);
    if (decision === "giveUp") return { gaveUpAt: now };
    if (decision === "capture") captured++;
    now += beat * Math.ceil((base + (decision === "capture" ? cost : 0)) / beat);
  }
  return { rate: Math.round(captured / 45) };
}

test("a quick device, and one held to 30 frames a second, film at 30", () => {
  expect([play(5, 2), play(30, 2)]).toEqual([{ rate: 30 }, { rate: 30 }]);
});

test("a device that strains films at half the rate", () => {
  expect(play(15, 25).rate).toBeLessThan(18);
});

test("the video is given up within seconds when it is what makes the game stutter", () => {
  expect(play(15, 70).gaveUpAt).toBeLessThan(5000);
});

test("the video is kept when the game is as slow without it", () => {
  expect(play(95, 3)).toEqual({ rate: 10 });
});

test("a slide show is given up", () => {
  expect(play(700, 3).gaveUpAt).toBeLessThan(12_000);
});

test("pauses do not count as slow frames", () => {
  const pacer = createPacer();
  const verdicts = Array.from({ length: 10 }, (_, index) => {
    pacer.restart();
    return pacer.decide(index * 60_000);
  });
  expect(new Set(verdicts)).toEqual(new Set(["capture"]));
});
