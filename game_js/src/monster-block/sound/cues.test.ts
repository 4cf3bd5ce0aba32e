import { expect, test } from "vitest";
import { cuesOf } from "./cues";

const building = (health) => ({ health, maxHealth: 4, floors: 3 });
const round = {
  tick: 0,
  monster: { speed: 0 },
  ticksLeft: 1000,
  ending: null,
  buildings: [building(3), building(1)],
};
const demolition = (combo) => ({ kind: "demolition", building: 0, combo });

test("each kind of event has a sound of its own", () => {
  const events = [
    { kind: "claw", building: null },
    { kind: "claw", building: 0 },
    demolition(1),
    ...["stomp", "grab", "throw", "burst", "refused", "comboEnd"].map((kind) => ({ kind })),
    { kind: "finish", ending: "time" },
    { kind: "finish", ending: "cleared" },
  ];
  expect(new Set(events.map((event) => cuesOf(round, [event])[0].sound)).size).toBe(events.length);
});

test("a hit rings higher on a weaker building", () => {
  const [strong, weak] = [0, 1].map((id) => cuesOf(round, [{ kind: "claw", building: id }])[0].semitones);
  expect(weak).toBeGreaterThan(strong);
});

test("a combo climbs, one building after another", () => {
  const chimes = cuesOf(round, [1, 2, 3, 4].map(demolition)).filter(({ sound }) => sound === "combo");
  expect(chimes.map(({ semitones }) => semitones)).toEqual([0, 2, 4]);
  expect(new Set(chimes.map(({ delay }) => delay)).size).toBe(3);
});

test("footsteps are heard only while the monster moves", () => {
  const second = (speed) =>
    Array.from({ length: 100 }, (_, tick) => cuesOf({ ...round, tick, monster: { speed } }, []));
  expect([second(0).flat().length, second(6).flat().length]).toEqual([0, 4]);
});

test("the last five seconds are counted, once each", () => {
  const ticks = Array.from({ length: 4501 }, (_, tick) => 4500 - tick);
  const counted = ticks.filter(
    (ticksLeft) => cuesOf({ ...round, ticksLeft, ending: ticksLeft ? null : "time" }, []).length,
  );
  expect(counted).toEqual([500, 400, 300, 200, 100]);
});
