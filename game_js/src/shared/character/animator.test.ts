import { AnimationClip, Object3D, VectorKeyframeTrack } from "three";
import { expect, test } from "vitest";
import { CLIPS } from "../../monster-block/render/monster/names";
import { SeededRandom } from "../seeded-random";
import { Animator } from "./animator";

test("however the clips are interrupted, at most two are mixed, at full weight", () => {
  const root = new Object3D();
  // Each clip holds its own axis, so the position is the three weights.
  const clips = CLIPS.map((name, axis) => {
    const key = CLIPS.map((_, index) => Number(index === axis));
    return new AnimationClip(name, 1, [new VectorKeyframeTrack(".position", [0, 1], [...key, ...key])]);
  });
  const animator = new Animator(root, clips);
  expect(root.position.toArray()).toEqual([1, 0, 0]);
  const random = new SeededRandom(3);
  for (let frame = 0; frame < 500; frame++) {
    animator.play(random.pick(CLIPS));
    animator.advance(random.between(0, 0.06), 1);
    const weights = root.position.toArray();
    expect(Math.min(...weights)).toBe(0);
    expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1);
  }
});
