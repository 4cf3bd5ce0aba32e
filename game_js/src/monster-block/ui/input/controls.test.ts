import { expect, test } from "vitest";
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
