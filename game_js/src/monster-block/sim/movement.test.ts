import { describe, expect, test } from "vitest";
import { tuning } from "#data";
import { createExactRandom, type ExactRandom } from "../../shared/deterministic/random";
import { overlaps } from "../headless/overlap";
import { runTrial } from "../headless/trial";
import { walkUntil } from "../headless/walk";
import { startOf } from "./city";
import { STICK_DIRECTIONS } from "./compass";
import { distance, pointOf } from "./geometry";
import { MAX_TURN_SHOVE } from "./movement";
import { createRound, NO_INPUT, step } from "./round";
import { box, randomFootprint, TURNS_ANYWHERE, TURNS_AT_CROSSINGS } from "./testing/footprints";
import { arena, play } from "./testing/play";
import type { Footprint, Input } from "./types";

const [SOUTH, EAST, NORTH] = [1, 9, 17];
const LONGEST_STEP = tuning.monster.speed / 100 + MAX_TURN_SHOVE + 1e-5;
const SHAPES = { ...TURNS_ANYWHERE, ...TURNS_AT_CROSSINGS };

function randomInputs(random: ExactRandom, ticks: number): Input[] {
  const inputs: Input[] = [];
  while (inputs.length < ticks) {
    const stick = random.below(2) ? 1 + 4 * random.below(8) : random.below(STICK_DIRECTIONS + 1);
    const held = { ...NO_INPUT, stick, claw: random.below(6) === 0 };
    inputs.push(...Array<Input>(1 + random.below(random.below(2) ? 15 : 150)).fill(held));
  }
  return inputs;
}

/** What went wrong in a spell of random play, if anything. */
function faultOf(block: string, footprint: Footprint): string | null {
  const round = createRound(tuning, block, footprint);
  for (const input of randomInputs(createExactRandom(block), 1500)) {
    const before = pointOf(round.monster);
    step(round, input);
    if (overlaps(round)) return `${block}: overlap on tick ${round.tick}`;
    if (distance(before, round.monster) > LONGEST_STEP) return `${block}: jump on tick ${round.tick}`;
  }
  const start = startOf(tuning.city);
  const isBack = () => distance(round.monster, start) < 1.5;
  return walkUntil(round, () => start, isBack)
    ? null
    : `${block}: trapped at ${JSON.stringify(round.monster)}`;
}

describe("over 200 blocks of random input there is no overlap, no jump, and always a way back", {
  timeout: 120_000,
}, () => {
  const blocks = Array.from({ length: 200 }, (_, index) => `wander-${index}`);

  test.each(Object.entries(SHAPES))("for the %s footprint", (_, footprint) => {
    expect(blocks.map((block) => faultOf(block, footprint)).filter(Boolean)).toEqual([]);
  });

  test.each([5.4, 7.7])("for random footprints within a circle of %f", (diameter) => {
    const faults = blocks.map((block) =>
      faultOf(block, randomFootprint(createExactRandom(`shape ${block}`), diameter, 5.4)),
    );
    expect(faults.filter(Boolean)).toEqual([]);
  });
});

test.each(Object.entries(SHAPES))(
  "the %s footprint passes the bot's playtest",
  { timeout: 60_000 },
  (_, footprint) => {
    const blocks = Array.from({ length: 10 }, (_, index) => `trial-${index}`);
    for (const outcome of runTrial({ tuning, footprint, blocks, style: "everything", inspect: true })) {
      expect(outcome).toMatchObject({ overlaps: 0, stuck: 0, unreachable: 0 });
    }
  },
);

test("the playtest does find a footprint that cannot leave its crossing", () => {
  const [outcome] = runTrial({ tuning, footprint: box(8, 8), blocks: ["0"], style: "claws", inspect: true });
  expect(outcome?.overlaps).toBeGreaterThan(0);
  expect(outcome?.unreachable).toBeGreaterThan(0);
}, 60_000);

test("a wall stops the monster at the margin, and its plot is open once it falls", () => {
  const round = arena([{ z: 6 }, { x: 20 }]);
  play(round, 150, { stick: SOUTH });
  expect(round.monster.z).toBeCloseTo(3 - tuning.city.wallMargin);
  play(round, 300, { stick: SOUTH, claw: true });
  expect(round.monster.z).toBeGreaterThan(6);
});

test("the monster slides along a wall and round its corner", () => {
  const round = arena([{ z: 3.2 }]);
  play(round, 250, { stick: SOUTH + 3 });
  expect(round.monster.z).toBeGreaterThan(6);
});

test("the platform's edge holds", () => {
  const round = arena([{ z: 20 }]);
  play(round, 900, { stick: EAST });
  expect(round.monster.x).toBeCloseTo(tuning.city.platform / 2 - tuning.city.wallMargin - 1);
});

test("a turn pushes the tail clear of the wall", () => {
  const round = arena([{ x: -3.2, depth: 20 }], box(2, 5, 0, -1));
  play(round, 60, { stick: EAST });
  expect(round.monster.heading).toEqual({ x: 1, z: 0 });
  expect(overlaps(round)).toBe(false);
});

test("a monster too long to turn in a street keeps its heading, backs up and still attacks", () => {
  const round = arena(
    [-4.8, 4.8].map((x) => ({ x, depth: 40 })),
    box(5, 5.6),
  );
  play(round, 100, { stick: NORTH });
  expect(round.monster.heading.z).toBeCloseTo(1);
  expect(round.monster.z).toBeLessThan(-4);
  play(round, 1, { claw: true });
  expect(round.score).toBe(20);
});
