import { describe, expect, test } from "vitest";
import { roster, tuning } from "#data";
import { adviceOf } from "./advice";
import { Attempt } from "./attempt";
import { createBot } from "./bot/bot";
import { gainsOf } from "./gains";
import { lessonAt, lessonsLearned } from "./lessons";
import { NO_INPUT } from "./round";
import { isPossibleScore } from "./scoring";
import { arena, park, play } from "./testing/play";

const [{ footprint }] = roster;
const BLOCK = "2026-12-25";
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function playedBy(player, rules = tuning) {
  const attempt = new Attempt(rules, BLOCK, footprint);
  const next = typeof player === "string" ? createBot(attempt.round, player) : () => player(attempt.round);
  const gains = [];
  while (!attempt.round.ending) gains.push(gainsOf(attempt.round, attempt.step({ ...NO_INPUT, ...next() })));
  return { attempt, gains };
}

describe.each(["claws", "everything"])("a round played with %s", (style) => {
  const { attempt, gains } = playedBy(style);
  const { round, points, inputs } = attempt;

  test("has parts, and pop-ups, that add up to its score", () => {
    expect(sum(Object.values(points))).toBe(round.score);
    expect(sum(gains.flat().map((gain) => gain.points))).toBe(round.score);
    expect(isPossibleScore(tuning, round.score)).toBe(true);
  });

  test("credits the combo with all that multipliers added", () => {
    const unmultiplied = { ...tuning, round: { ...tuning.round, maxMultiplier: 1 } };
    const plain = Attempt.replayed(unmultiplied, BLOCK, { ...round, inputs });
    expect(plain.points).toEqual({ ...points, combo: 0 });
    expect(points.throws).toBe(75 * round.cars.filter(({ state }) => state === "wrecked").length);
  });

  test("knows what each lapse of the combo cost", () => {
    const scoreWithout = (lapse) => {
      const again = new Attempt(tuning, BLOCK, footprint);
      let lapsing = lapse;
      for (const input of inputs) {
        // One more tick at a time, until a demolition starts the window afresh.
        const isDue = lapsing >= 0 && again.lapses.length === lapse && again.round.comboTicksLeft === 1;
        if (isDue) again.round.comboTicksLeft = 2;
        if (again.step(input).some(({ kind }) => kind === "demolition") && isDue) lapsing = -1;
      }
      return again.round.score;
    };
    expect(attempt.lapses.length).toBeGreaterThan(1);
    for (const lapse of [0, 1]) expect(scoreWithout(lapse)).toBe(round.score + attempt.lapses[lapse].cost);
  });

  test("knows its best moment and its clear time", () => {
    const byTick = gains.map((tick) => sum(tick.map((gain) => (gain.kind === "clear" ? 0 : gain.points))));
    const most = Math.max(...byTick);
    expect(attempt.bestMoment).toMatchObject({ points: most, tick: byTick.indexOf(most) + 1 });
    expect(attempt.clearSeconds).toBe(style === "claws" ? null : inputs.length / 100);
  });
});

describe("the advice", () => {
  test("to stomp is worth what stomping then scores", () => {
    const stomping = playedBy(({ tick }) => ({ stomp: tick % 700 === 0 })).attempt.round;
    expect(adviceOf(playedBy(() => ({})).attempt)).toEqual({
      kind: "stomp",
      points: stomping.score,
      count: 0,
    });
  });

  /** Stomps and cars are made useless, unless the case says otherwise. */
  function adviceIn(change) {
    const rules = {
      ...tuning,
      stomp: { ...tuning.stomp, radius: 0.01 },
      car: { ...tuning.car, blastRadius: 0 },
      ...change.tuning,
    };
    return adviceOf(playedBy(change.player, rules).attempt);
  }

  test.each([
    ["combo", { player: "everything", tuning }],
    ["claw", { player: () => ({ stick: 21 }) }],
    ["cars", { player: () => ({}), tuning: { car: { ...tuning.car, damage: 9 } } }],
    ["another", { player: () => ({}) }],
    [
      "finish",
      { player: () => ({ stomp: true }), tuning: { stomp: { ...tuning.stomp, damage: 1, cooldown: 99 } } },
    ],
    ["faster", { player: "everything", tuning: { stomp: { ...tuning.stomp, damage: 9, radius: 99 } } }],
  ])("can be %s", (kind, change) => {
    const advice = adviceIn(change);
    expect([advice.kind, advice.points > 0]).toEqual([kind, true]);
  });
});

test("each lesson comes when it can be tried, and goes once it has been done", () => {
  const round = arena([{ z: 9 }, { x: -20, z: -20, health: 1 }, { x: 20, z: -20, health: 1 }]);
  const learned = [];
  const after = (ticks, input) => {
    for (let tick = 0; tick < ticks; tick++) learned.push(...lessonsLearned(round, play(round, 1, input)));
    return lessonAt(round, learned);
  };
  expect(after(1, {})).toBe("move");
  expect(after(1, { stick: 1 })).toBe("move");
  expect(after(110, { stick: 1 })).toBe("claw");
  expect(after(1, { claw: true })).toBe("claw");
  expect(after(130, { claw: true })).toBe("combo");
  expect(after(350, {})).toBeNull();
  park(round, 2, 6);
  expect(after(1, {})).toBe("grab");
  expect(after(1, { grab: true })).toBe("throw");
  expect(after(1, { grab: true })).toBeNull();
  for (const building of round.buildings) building.x /= 4;
  for (const building of round.buildings) building.z = 6;
  expect(after(1, {})).toBe("stomp");
  expect(after(1, { stomp: true })).toBeNull();
  expect(new Set(learned).size).toBe(6);
});

test("a player who has felled a building from afar and moves on is not told to walk up to one", () => {
  const round = arena([{ x: -20, z: -20 }]);
  round.demolished = 1;
  expect(lessonsLearned(round, play(round, 1, { stick: 1 }))).toEqual(["move"]);
});
