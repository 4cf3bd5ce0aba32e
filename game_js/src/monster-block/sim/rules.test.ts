import { describe, expect, test } from "vitest";
import { roster, tuning } from "#data";
import { targets, throwLine } from "./aim";
import { stateHash } from "./digest";
import { distance } from "./geometry";
import { createRound } from "./round";
import { comboLeft } from "./scoring";
import { arena, kinds, park, play } from "./testing/play";
import type { Building, Round } from "./types";

/** Its wall is 0.3 from the monster's nose. */
const AHEAD = { z: 3.3 };
const FAR = { x: 20, z: -20 };
const health = (round: Round) => round.buildings.map((building) => building.health);

/** Claws down a one-hit building in front, on the very next tick. */
function fell(round: Round): void {
  const next = round.buildings.find((building) => building.health > 0) as Building;
  round.buildings = round.buildings.map((one) =>
    one === next ? { ...one, x: 0, ...AHEAD, health: 1 } : one,
  );
  round.monster.clawCooldown = 0;
  play(round, 1, { claw: true });
}

describe("the claw", () => {
  test("strikes on the tick of the press, and then every 42 ticks", () => {
    const round = arena([AHEAD]);
    play(round, 1, { claw: true });
    expect(health(round)).toEqual([3]);
    play(round, 41, { claw: true });
    expect(health(round)).toEqual([3]);
    play(round, 1, { claw: true });
    expect(health(round)).toEqual([2]);
  });

  test("is no faster for being mashed, and keeps a press that came a little early", () => {
    const round = arena([{ ...AHEAD, health: 9 }]);
    for (let tap = 0; tap < 20; tap++) play(round, 1, { claw: true }) && play(round, 1);
    play(round, 2);
    expect(health(round)).toEqual([8]);
    play(round, 1);
    expect(health(round)).toEqual([7]);
  });

  test.each([
    [0.49, 3],
    [0.51, 4],
  ])("from %f away leaves %i health", (gap, left) => {
    const round = arena([{ z: 3 + gap }]);
    const [swing] = play(round, 1, { claw: true });
    expect(health(round)).toEqual([left]);
    expect(swing).toMatchObject({ kind: "claw", building: left === 3 ? 0 : null });
  });

  test("strikes one building, the marked one, and never one behind", () => {
    const round = arena([{ z: -3.3 }, { x: 3.3 }, AHEAD]);
    expect(targets(round).claw).toBe(2);
    play(round, 1, { claw: true });
    expect(health(round)).toEqual([4, 4, 3]);
    expect(targets(arena([{ z: -3.3 }])).claw).toBeNull();
  });

  test("slows the monster by the tuned factor", () => {
    const [running, clawing] = [arena([FAR]), arena([FAR])];
    play(running, 100, { stick: 1 });
    play(clawing, 10, { stick: 1, claw: true });
    expect(running.monster.z).toBeCloseTo(tuning.monster.speed);
    expect(clawing.monster.speed).toBeCloseTo(tuning.monster.speed * tuning.monster.clawingSpeedFactor);
  });
});

describe("the stomp", () => {
  test("takes 3 from each building whose nearest wall is in range, nearest first", () => {
    const { radius } = tuning.stomp;
    const round = arena([{ x: radius + 1.99 }, { x: -radius - 2.01 }, { z: 5 }]);
    const hits = play(round, 1, { stomp: true }).filter((event) => event.kind === "hit");
    expect(health(round)).toEqual([1, 4, 1]);
    expect(hits.map(({ building }) => building)).toEqual([2, 0]);
    expect(round.score).toBe(40);
  });

  test("is refused for 669 ticks and ready on the 700th, without stopping the monster", () => {
    const round = arena([FAR]);
    play(round, 1, { stomp: true });
    play(round, 668);
    expect(play(round, 1, { stomp: true, stick: 1 })).toEqual([
      { kind: "refused", reason: "stompRecharging" },
    ]);
    expect(round.monster.speed).toBeGreaterThan(0);
    expect(play(round, 30)).toEqual([]);
    expect(kinds(play(round, 1, { stomp: true }))).toContain("stomp");
  });

  test.each([30, 10, 1])("pressed %i ticks early lands once, as soon as it is ready", (early) => {
    const round = arena([{ ...AHEAD, health: 99 }]);
    play(round, 1, { stomp: true });
    play(round, 699 - early);
    expect([...play(round, 1, { stomp: true }), ...play(round, early - 1)]).toEqual([]);
    expect(kinds(play(round, 1))).toEqual(["stomp", "hit"]);
    expect(play(round, 800)).toEqual([]);
  });

  test("that hits nothing says so", () => {
    expect(play(arena([FAR]), 1, { stomp: true })).toContainEqual({ kind: "miss", attack: "stomp" });
  });
});

describe("a car", () => {
  test("is grabbed only within reach", () => {
    const round = arena([FAR]);
    park(round, 1 + tuning.car.grabReach + 0.01, 0);
    expect(play(round, 1, { grab: true })).toEqual([{ kind: "refused", reason: "noCar" }]);
    park(round, 1 + tuning.car.grabReach - 0.01, 0);
    expect(play(round, 1, { grab: true })).toEqual([{ kind: "grab", car: 1 }]);
  });

  test("is parked, held, flying and then wrecked at the end of its range", () => {
    const round = arena([FAR]);
    park(round, 2, 0);
    const states = [[0], [1, { grab: true }], [1, { grab: true }], [59], [1]] as const;
    const seen = states.map(([ticks, input]) => play(round, ticks, input) && round.cars[0]?.state);
    expect(seen).toEqual(["parked", "held", "flying", "flying", "wrecked"]);
    expect(round.cars[0]?.z).toBeCloseTo(tuning.car.throwRange);
    expect(round.score).toBe(75);
    round.monster.z = tuning.car.throwRange;
    expect(targets(round).grab).toBeNull();
  });

  test("bursts on the first wall for 75, paid before the 4 damage to all in its blast", () => {
    const { blastRadius } = tuning.car;
    const round = arena([
      { z: 10 },
      { x: blastRadius + 1.99, z: 8, health: 6 },
      { x: -blastRadius - 2.01, z: 8 },
    ]);
    Object.assign(round, { combo: 1, comboTicksLeft: 300 });
    park(round, 2, 0);
    play(round, 2, { grab: true });
    const points = play(round, 60).map((event) => "points" in event && event.points);
    expect(health(round)).toEqual([0, 2, 4]);
    expect(points).toEqual([75, 20, 960, 40]);
  });

  test("is steered toward a building a little off its line", () => {
    const round = arena([{ x: 4, z: 12, health: 6 }]);
    park(round, 2, 0);
    play(round, 2, { grab: true });
    play(round, 60);
    expect(round.cars[0]?.z).toBeLessThan(14);
  });

  test("keeps its line when its blast will reach a building, and otherwise turns as far as it must", () => {
    const healthAfterThrow = (...buildings) => {
      const round = arena(buildings);
      park(round, 2, 0);
      play(round, 1, { grab: true });
      const { to } = throwLine(round);
      const burst = [...play(round, 1, { grab: true }), ...play(round, 60)].find(
        ({ kind }) => kind === "burst",
      );
      expect(distance(burst.at, to)).toBeCloseTo(0);
      return health(round);
    };
    expect(healthAfterThrow({ z: -12 }, { z: 21 })).toEqual([4, 0]);
    expect(healthAfterThrow({ z: -12 }, { z: 24 })).toEqual([0, 4]);
  });

  test.each(roster)(
    "that $id first finds hits something, whichever way it runs and throws",
    ({ footprint }) => {
      for (const block of ["2026-12-25", "2026-12-26", "7"]) {
        for (const stick of [0, 1, 9, 17, 25]) {
          for (const ticks of [0, 50, 120, 250]) {
            const round = createRound(tuning, block, footprint);
            expect(kinds(play(round, 1, { grab: true }))).toEqual(["grab"]);
            play(round, ticks, { stick });
            play(round, 1, { stick, grab: true });
            expect(kinds(play(round, 60)), `${block} ${stick} ${ticks}`).toContain("hit");
          }
        }
      }
    },
  );

  test("does not stop the claw while it is carried", () => {
    const round = arena([AHEAD]);
    park(round, 2, 0);
    expect(kinds(play(round, 1, { grab: true, claw: true }))).toEqual(["grab", "claw", "hit"]);
  });
});

describe("the score", () => {
  test("of two 3-floor buildings, 6 high, clawed down within the window is 1,600", () => {
    const round = arena([AHEAD, { x: 3.3 }, FAR]);
    play(round, 8 * 42, { claw: true });
    expect(health(round)).toEqual([0, 0, 4]);
    expect(round.score).toBe(1600);
  });

  test("is multiplied by one more for each two demolitions, up to 5", () => {
    const round = arena(Array(12).fill(FAR));
    const multipliers = Array.from({ length: 11 }, () => fell(round) ?? round.multiplier);
    expect(multipliers).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5]);
  });

  test.each([
    [350, 2],
    [351, 1],
  ])("after a gap of %i ticks the combo is %i", (gap, combo) => {
    const round = arena([FAR, FAR, FAR]);
    fell(round);
    play(round, gap - 1);
    fell(round);
    expect([round.combo, round.bestCombo]).toEqual([combo, combo]);
  });

  test("tells how long its combo has left", () => {
    const round = arena([FAR, FAR]);
    fell(round);
    expect(comboLeft(round)).toEqual({ seconds: 3.5, share: 1, lapsing: false });
    play(round, 280);
    expect(comboLeft(round)).toEqual({ seconds: 0.7, share: 0.2, lapsing: true });
    play(round, 70);
    expect(comboLeft(round)).toEqual({ seconds: 0, share: 0, lapsing: false });
  });

  test("ordinary hits do not keep a combo alive", () => {
    const round = arena([FAR, { x: 3.3, health: 99 }]);
    fell(round);
    expect(kinds(play(round, 350, { claw: true })).pop()).toBe("comboEnd");
    expect([round.combo, round.multiplier]).toEqual([0, 1]);
  });

  test.each([
    [499, 4000],
    [498, 4100],
  ])("clearing the city after %i ticks and a blow adds %i, not multiplied", (ticks, bonus) => {
    const round = arena([FAR]);
    play(round, ticks);
    Object.assign(round, { combo: 8, multiplier: 5, comboTicksLeft: 100 });
    fell(round);
    expect([round.ending, round.score]).toEqual(["cleared", 5 * 500 + bonus]);
  });
});

describe("the clock", () => {
  test("allows a blow on the 4,500th tick and none after", () => {
    const round = arena([AHEAD]);
    play(round, 4499);
    expect(round.ending).toBeNull();
    expect(kinds(play(round, 1, { claw: true }))).toEqual(["claw", "hit", "finish"]);
    const final = stateHash(round);
    expect(play(round, 100, { claw: true, stomp: true, stick: 5 })).toEqual([]);
    expect(stateHash(round)).toBe(final);
  });

  test("gives nothing for a car that is still in the air", () => {
    const round = arena([{ z: 12 }]);
    park(round, 2, 0);
    play(round, 4490);
    play(round, 2, { grab: true });
    play(round, 100);
    expect([round.ending, round.score, round.cars[0]?.state]).toEqual(["time", 0, "flying"]);
  });
});
