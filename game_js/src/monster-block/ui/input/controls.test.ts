import { expect, test } from "vitest";
import { roster, tuning } from "#data";
import { screenToGround } from "../../render/view";
import { createRound, step } from "../../sim";
import { isClear } from "../../sim/collision";
import { outlineAt } from "../../sim/outline";
import { DIRECTIONS } from "./actions";
import { Controls } from "./controls";

test("taps between two frames each last a tick, on the tick that they fell in", () => {
  const controls = new Controls();
  for (const time of [12, 15]) {
    controls.hold("KeyE", "grab", time);
    controls.release("KeyE", time + 1);
  }
  expect([10, 20, 30, 40].map((end) => controls.take(end).grab)).toEqual([false, true, true, false]);
});

test("an action lasts until the last of its sources lets go", () => {
  const controls = new Controls();
  controls.hold("Space", "claw", 0);
  controls.hold("pointer 1", "claw", 0);
  controls.release("Space", 15);
  controls.release("pointer 1", 35);
  expect([10, 20, 30, 40].map((end) => controls.take(end).claw)).toEqual([true, true, true, false]);
});

test("two keys together run straight down a street, and opposite keys cancel", () => {
  const controls = new Controls();
  controls.hold("KeyS", "down", 0);
  controls.hold("KeyA", "left", 0);
  expect(controls.take(10).stick).toBe(1);
  controls.hold("KeyW", "up", 11);
  controls.hold("KeyD", "right", 11);
  expect(controls.take(20).stick).toBe(0);
});

const STREETS = { up: { x: 0, z: -1 }, left: { x: -1, z: 0 }, down: { x: 0, z: 1 }, right: { x: 1, z: 0 } };

test.each(Object.entries(STREETS))(
  "%s runs down its own street, the nearest to where it points",
  (key, street) => {
    const points = screenToGround(DIRECTIONS[key].right, DIRECTIONS[key].up);
    expect(points.x * street.x + points.z * street.z).toBeGreaterThan(Math.SQRT1_2);
    const controls = new Controls();
    controls.hold("key", key, 0);
    const input = controls.take(0);

    // From in and around every inner crossing, facing each way, with all of the city standing or half of it.
    const places = [-10.4, 0, 10.4].flatMap((x) => [-10.4, 0, 10.4].map((z) => ({ x, z })));
    let runs = 0;
    for (const [index, place] of places.entries()) {
      for (const [turn, { footprint }] of [...roster, ...roster].entries()) {
        const round = createRound(tuning, index % 2 ? "2026-12-25" : `block ${index}`, footprint);
        if (turn >= roster.length)
          for (const building of round.buildings) building.health *= building.look % 2;
        const from = { x: place.x + ((turn % 3) - 1) * 0.6, z: place.z + ((index % 3) - 1) * 0.6 };
        const { monster } = round;
        Object.assign(monster, from, { bearing: ((index + turn) % 4) * 64 });
        if (!isClear(round, outlineAt(footprint, monster.bearing), monster)) continue;
        for (let tick = 0; tick < 200; tick++) step(round, input);
        const [x, z] = [monster.x - from.x, monster.z - from.z];
        expect(x * street.x + z * street.z).toBeGreaterThan(9.5);
        expect(Math.abs(x * street.z - z * street.x)).toBeLessThan(1.5);
        runs++;
      }
    }
    expect(runs).toBeGreaterThan(40);
  },
);

test.each(Object.entries(STREETS))(
  "a stick pushed %s, and trembling, takes that key's street",
  (key, street) => {
    const { right, up } = DIRECTIONS[key];
    for (const { footprint } of roster) {
      const round = createRound(tuning, "2026-12-25", footprint);
      const from = { ...round.monster };
      const controls = new Controls();
      for (let tick = 0; tick < 200; tick++) {
        const tremble = Math.sin(tick) * 0.12;
        controls.hold("joystick", { right: right + up * tremble, up: up - right * tremble }, tick);
        step(round, controls.take(tick));
      }
      const [x, z] = [round.monster.x - from.x, round.monster.z - from.z];
      expect(x * street.x + z * street.z).toBeGreaterThan(8);
    }
  },
);
