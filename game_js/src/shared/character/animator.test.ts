import { AnimationClip, Object3D, VectorKeyframeTrack } from "three";
import { expect, test } from "vitest";
import { SeededRandom } from "../seeded-random";
import { Animator } from "./animator";

const ROLES = {
  rest: "hover",
  playback: {
    hover: { fadeSeconds: 0.16 },
    fly: { fadeSeconds: 0.1, followsRate: true },
    cast: { fadeSeconds: 0.04, once: true },
  },
};
const NAMES = Object.keys(ROLES.playback);

/** Each clip lasts a second, and moves along an axis of its own from `from` to 1. */
function clipsFrom(from: number): AnimationClip[] {
  return NAMES.map((name, axis) => {
    const key = (value) => NAMES.map((_, index) => (index === axis ? value : 0));
    return new AnimationClip(name, 1, [
      new VectorKeyframeTrack(".position", [0, 1], [...key(from), ...key(1)]),
    ]);
  });
}

test("however the clips are interrupted, at most two are mixed, at full weight", () => {
  const root = new Object3D();
  const animator = new Animator(root, clipsFrom(1), ROLES);
  expect(root.position.toArray()).toEqual([1, 0, 0]);
  const random = new SeededRandom(3);
  for (let frame = 0; frame < 500; frame++) {
    animator.play(random.pick(NAMES));
    animator.advance(random.between(0, 0.06), 1);
    const weights = root.position.toArray();
    expect(Math.min(...weights)).toBe(0);
    expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1);
  }
});

test.each([
  ["hover", [0.25, 0, 0]],
  ["fly", [0, 0.5, 0]],
  ["cast", [0, 0, 1]],
])("%s loops, follows the rate or holds, as its role says", (name, position) => {
  const root = new Object3D();
  const animator = new Animator(root, clipsFrom(0), ROLES);
  animator.advance(0.4, 1);
  animator.restart(name);
  animator.advance(1.25, 2);
  expect(root.position.toArray()).toEqual(position);
});

test("a role without a clip is named", () => {
  expect(() => new Animator(new Object3D(), clipsFrom(0).slice(0, 2), ROLES)).toThrow("no clip named cast");
});
