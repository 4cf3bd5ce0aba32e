import fc from "fast-check";
import { expect, test } from "vitest";
import { roster, tuning } from "#data";
import { createExactRandom } from "../../../shared/deterministic/random";
import { recordBot, replayHash } from "../../headless/replays";
import { quantiseStick, STICK_DIRECTIONS } from "../compass";
import { NO_INPUT } from "../round";
import { box } from "../testing/footprints";
import type { Input } from "../types";
import { DIGITS } from "./coder";
import { decodeReplay, encodeReplay, MAX_REPLAY_LENGTH, sealed } from "./format";

fc.configureGlobal({ seed: 45, numRuns: 150 });

const monster = { id: "blob", footprint: box(3, 3.5) };
const setting = { tuning, block: "街区 7", monster };
const game = { ...setting, roster: [monster] };
const { replay, hash } = recordBot(setting);

const anyInput = fc.record({
  stick: fc.nat(STICK_DIRECTIONS),
  claw: fc.boolean(),
  grab: fc.boolean(),
  stomp: fc.boolean(),
});
const anyInputs = fc
  .array(fc.tuple(anyInput, fc.integer({ min: 1, max: 40 })), { maxLength: 60, size: "max" })
  .map((runs) => runs.flatMap(([input, ticks]) => Array<Input>(ticks).fill({ ...input })));

test("any inputs come back exactly, in characters that an address keeps", () => {
  fc.assert(
    fc.property(anyInputs, (inputs) => {
      const text = encodeReplay({ ...setting, inputs });
      expect(encodeURIComponent(text)).toBe(text);
      expect(decodeReplay(text, game)).toEqual({
        ok: true,
        monster,
        footprint: monster.footprint,
        rules: 2,
        inputs,
      });
    }),
  );
});

test("a replay reaches the state of the round that it recorded", () => {
  expect(replayHash({ ...setting, replay })).toBe(hash);
});

// If the rules must change, add a version, and pin it here.
test("a link of format 1 still plays to the same state", () => {
  expect(
    replayHash({
      ...setting,
      replay:
        "1-_-d8HPqpUbGcxzHoznQzOML_7-fu2pgLgFivagQ8rhW8cdzEy3tqeDH8Rs-IP-pchlbqBUZohDtd3Leomr61rv0YcalSrlhmUpPelzdUIkrjfhHT4gu53i50p0y9QS9YDQnHGAgvm2MxRfLkvg8Qx6X6SpFwx90j1e9v3xe",
    }),
  ).toBe(3686259921);
});

test("a link of format 2 still plays to the same state, with its own footprint", () => {
  const replay =
    "2-_-d8HPpbsvNKPjXoznQzH66zpxFYD2Z25n5W5Y-R3-bk67aff5S0V1q7rUq3UJe0Q3iiKLvIh4XSRXl1onXeFLqUjrkdv5fGSUvfyq7Yc2AUa4HqfmDeOf-fhgOERIpFrsmg0Gb4eXnXdnYwYTxLCjzoE1dLrpe_3fTYn6V57ZgY0TJq0gndvb0";
  expect(replayHash({ ...setting, monster: { id: "blob", footprint: box(1, 1) }, replay })).toBe(3686259921);
});

// It has an early stomp and a sharply bent throw, so version 1 of the rules would score it 2,845.
test("a link of rules version 2 still plays to the same state", () => {
  const replay = "2-_-d8HPoKSReMmWHoznGs9z-zpxFf-5lOncej4lHS_____kCH36uuRcTLBX1I6KAIoVF8__1ioe9y2";
  expect(replayHash({ ...setting, replay })).toBe(2105698018);
});

test("every cut and every changed character is noticed", () => {
  for (let index = 0; index < replay.length; index++) {
    const changed = replay.slice(0, index) + (replay[index] === "a" ? "b" : "a") + replay.slice(index + 1);
    for (const text of [replay.slice(0, index), changed]) {
      expect(decodeReplay(text, game)).toEqual({ ok: false, reason: "damaged" });
    }
  }
});

test("rubbish is dropped and never throws, even with a true checksum", () => {
  const digits = fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 300 });
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: "binary" }),
        digits.map((body) => sealed(`1${body}`)),
        digits.map((body) => sealed(`2${body}`)),
      ),
      (text) => {
        expect(decodeReplay(text, game).ok).toBe(false);
      },
    ),
  );
});

test.each([
  ["oversized", "A".repeat(MAX_REPLAY_LENGTH + 1), {}],
  ["version", sealed("3abc"), {}],
  ["monster", replay, { roster: [{ ...monster, id: "other" }] }],
  ["rules", replay, { tuning: { ...tuning, stomp: { ...tuning.stomp, radius: 9 } } }],
  ["block", replay, { block: "8" }],
])("a replay is dropped for its %s", (reason, text, change) => {
  expect(decodeReplay(text, { ...game, ...change })).toEqual({ ok: false, reason });
});

test("a restless thumb on the joystick, with a mashed claw, fits in a link", () => {
  const random = createExactRandom("thumb");
  let [angle, goal, stick] = [0, 0, 0];
  const inputs = Array.from({ length: 4500 }, (_, tick) => {
    if (random.below(50) === 0) goal += (random.below(200) - 100) / 40;
    angle += (goal - angle) * 0.12 + (random.below(21) - 10) / 400;
    if (tick % 2 === 0) stick = quantiseStick(Math.sin(angle), Math.cos(angle), stick);
    return { ...NO_INPUT, stick, claw: (tick + random.below(3)) % 17 < 8, grab: random.below(200) === 0 };
  });
  for (const monster of roster)
    expect(encodeReplay({ ...setting, monster, inputs }).length).toBeLessThan(1800);
});
