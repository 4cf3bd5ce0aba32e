import { afterEach, expect, test, vi } from "vitest";
import { roster, tuning } from "#data";
import { parFootprint } from "../sim/bot/par";
import { isPlayable } from "../sim/replay/footprint";
import { box } from "../sim/testing/footprints";
import { ghostOf } from "./challenge";
import { Par } from "./par";

afterEach(() => vi.unstubAllGlobals());

test("a block has one par, which the bot's ghost reaches whichever monster it looks like", () => {
  vi.stubGlobal("window", { setTimeout: () => 0 });
  const par = new Par("2026-12-25", () => {});
  for (const monster of [...roster, { id: "added", footprint: box(1, 6) }]) {
    const { beat, replay } = par.challenge(monster);
    const ghost = ghostOf("2026-12-25", replay);
    ghost.finish();
    expect([beat, ghost.round.score, replay.monster]).toEqual([par.score, par.score, monster]);
  }
});

test.each([7.8, tuning.city.spacing, 20])("the bot fits streets %f apart", (spacing) => {
  const city = { ...tuning.city, spacing };
  expect(isPlayable(parFootprint(city), city)).toBe(true);
});
