import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { roster, tuning } from "#data";
import { hashText } from "../../../shared/deterministic/random";
import { recordBot, replayHash } from "../../headless/replays";
import { rulesDigest } from "../digest";
import { box, oval, TURNS_ANYWHERE, TURNS_AT_CROSSINGS } from "../testing/footprints";
import { encodeWith } from "./coder";
import { codeFootprint } from "./footprint";
import { codeHeader, decodeReplay, encodeReplay, sealed } from "./format";
import { createGhost } from "./ghost";
import { codeInputs } from "./inputs";

const LINKS = new URL("../../../../../tests/release/data/0269905/links.json", import.meta.url);
const releasedLinks = JSON.parse(readFileSync(LINKS, "utf8"));
const block = "7";
const reshaped = (id) => ({ id, footprint: box(2, 2) });
const game = { tuning, block, roster: [reshaped("blob")] };
const rounded = (footprint) => footprint.map((corner) => corner.map((value) => Number(value.toFixed(4)) + 0));
const polygon = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));

/** A replay that is sound in every way but its footprint. */
function replayWith(footprint) {
  const body = encodeWith((code) => {
    codeHeader(code, { id: "blob", rules: rulesDigest(tuning, footprint), block: hashText(block), ticks: 1 });
    codeFootprint(code, footprint);
    codeInputs(code, 1);
  });
  return sealed(`2${body}`);
}

test.each(roster)("the ghost of $id reaches the same state after its footprint changes", (monster) => {
  const { replay, hash } = recordBot({ tuning, block, monster });
  expect(replayHash({ tuning, block, monster: reshaped(monster.id), replay })).toBe(hash);
});

test.each(releasedLinks)("a version 1 link of $monster outlasts a new footprint", (released) => {
  const text = released.link.split("#ghost=")[1];
  const decoded = decodeReplay(text, { tuning, block: released.block, roster: [reshaped(released.monster)] });
  const ghost = createGhost(tuning, released.block, decoded.footprint, decoded.inputs, decoded.rules);
  ghost.finish();
  expect(ghost.round.score).toBe(released.score);
});

test.each(Object.entries({ ...TURNS_ANYWHERE, ...TURNS_AT_CROSSINGS }))(
  "%s comes back exactly",
  (_, shape) => {
    const monster = { id: "blob", footprint: rounded(shape) };
    const text = encodeReplay({ tuning, block, monster, inputs: [] });
    expect(decodeReplay(text, game).footprint).toEqual(monster.footprint);
  },
);

test("a corner that rounding left just inside an edge is no fault", () => {
  expect(decodeReplay(replayWith(polygon(-2, -1, 0, -0.9999, 2, -1, 0, 2)), game).ok).toBe(true);
});

test("a footprint off the grid is not carried, so its ghost is exact or dropped", () => {
  const monster = { id: "blob", footprint: oval(3, 4) };
  const { replay, hash } = recordBot({ tuning, block, monster });
  expect(replayHash({ tuning, block, monster, replay })).toBe(hash);
  expect(decodeReplay(replay, game)).toEqual({ ok: false, reason: "rules" });
});

test.each([
  ["no corners", []],
  ["two corners", polygon(0, 0, 1, 1)],
  ["17 corners", [...rounded(oval(4, 4)), [-0.38, 1.93]]],
  ["no area", polygon(0, 0, 1, 1, 2, 2)],
  ["a dent", polygon(-2, -2, 2, -2, 0, -1, 0, 2)],
  ["crossed edges", polygon(0, 2, 1.2, -1.6, -1.9, 0.6, 1.9, 0.6, -1.2, -1.6)],
  ["more width than a street", box(6, 1)],
  ["more length than a crossing", box(1, 9)],
  ["a distant pivot", box(2, 2, 0, 40)],
])("a footprint with %s is dropped", (_, footprint) => {
  expect(decodeReplay(replayWith(footprint), game)).toEqual({ ok: false, reason: "damaged" });
});

test("whatever footprint is accepted plays to the end", () => {
  const { inputs } = decodeReplay(recordBot({ tuning, block, monster: game.roster[0] }).replay, game);
  const coordinate = fc.integer({ min: -60_000, max: 60_000 }).map((steps) => steps / 10_000);
  const corners = fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 4 });
  const accepted = corners.filter((footprint) => decodeReplay(replayWith(footprint), game).ok);
  fc.assert(
    fc.property(accepted, (footprint) => {
      const ghost = createGhost(tuning, block, footprint, inputs);
      ghost.finish();
      expect(Number.isFinite(ghost.round.monster.x + ghost.round.monster.z + ghost.round.score)).toBe(true);
    }),
    { seed: 45, numRuns: 20 },
  );
}, 60_000);
