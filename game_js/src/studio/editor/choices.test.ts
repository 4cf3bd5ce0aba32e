import { Matrix4, Vector3 } from "three";
import { expect, test } from "vitest";
import { withMeshes } from "./changes";
import { current, stepped, withChange } from "./history";
import { movedJoints, withJoint } from "./joints";

const first = { height: null, facing: 0, plan: null, joints: null };
const opened = { title: "", steps: [first], position: 0 };

test("a change after an undo drops what could have been redone, and a merged one is undone with the last", () => {
  const history = withChange(withChange(opened, { height: 3 }), { height: 4 }, true);
  expect(history.steps.map((step) => step.height)).toEqual([null, 4]);
  const other = withChange(stepped(history, -1), { height: 5 }, true);
  expect(other.steps.map((step) => step.height)).toEqual([null, 5]);
  expect(stepped(other, 1)).toBe(other);
  expect(withChange(other, { height: 5 })).toBe(other);
});

test("however long the history grows, its first step is what was saved", () => {
  let history = opened;
  for (let height = 1; height < 300; height++) history = withChange(history, { height });
  expect([history.steps[0], history.steps.length, current(history).height]).toEqual([first, 200, 299]);
});

test("moved joints outlast a small turn, but not another rig", () => {
  const moved = withChange(opened, { joints: { Head: [0, 1, 0] } });
  const after = (change) => current(withChange(moved, change)).joints;
  expect([after({ facing: 350 }), after({ height: 2 })]).toEqual([{ Head: [0, 1, 0] }, { Head: [0, 1, 0] }]);
  expect([after({ facing: 180 }), after({ plan: "fish" })]).toEqual([null, null]);
  const automatic = { ...opened, steps: [{ ...current(moved), facing: null }] };
  const stated = withChange(automatic, { facing: 92, plan: "biped" }, false, { facing: 90, plan: "biped" });
  expect(current(stated).joints).toEqual({ Head: [0, 1, 0] });
});

test("a joint is mirrored in the body's own middle, however the source stands", () => {
  // It faces +X, and its middle is at z = 1.
  const frame = new Matrix4().makeRotationY(-Math.PI / 2).multiply(new Matrix4().makeTranslation(0, 0, -1));
  const places = { Hips: [0, 2, 1], LeftLeg: [0, 1, 0.5], RightLeg: [0, 1, 1.5] };
  const rig = {
    frame: frame.toArray(),
    joints: Object.entries(places).map(([name, placed]) => ({ name, placed })),
  };
  const moved = withJoint(rig, null, "LeftLeg", new Vector3(0.1, 1.2, 0.3), true);
  expect(moved).toEqual({ LeftLeg: [0.1, 1.2, 0.3], RightLeg: [0.1, 1.2, 1.7] });
  expect(movedJoints(rig, { ...places, ...moved })).toEqual(["LeftLeg", "RightLeg"]);
  expect(withJoint(rig, null, "Hips", new Vector3(0.2, 2, 1.4), true)).toEqual({ Hips: [0.2, 2, 1] });
  expect(withJoint(rig, null, "LeftLeg", new Vector3(0.1, 1, 1), false)).toEqual({ LeftLeg: [0.1, 1, 1] });
});

test("showing a mesh undoes its hiding, and otherwise overrules the pipeline", () => {
  expect(withMeshes({ hide: ["Hat"], keep: null }, ["Hat"], true)).toEqual({ hide: null, keep: null });
  expect(withMeshes({ hide: null, keep: null }, ["Axe"], true)).toEqual({ hide: null, keep: ["Axe"] });
  expect(withMeshes({ hide: null, keep: ["Axe"] }, ["Axe"], false)).toEqual({ hide: ["Axe"], keep: null });
});
