import { Vector3 } from "three";
import { expect, test } from "vitest";
import { BACK, CameraRig, RIGHT } from "../camera";
import { opacityOf, PopupLayout } from "./popup-layout";

const { camera } = new CameraRig();
camera.updateMatrixWorld();
const along = (distance) =>
  BACK.clone().negate().addScaledVector(RIGHT, 0.3).multiplyScalar(distance).add(camera.position);

test("scores on one line of sight are stacked, however far apart they were earned", () => {
  const layout = new PopupLayout(camera.position);
  layout.add("+380", along(55), 2, "");
  layout.add("×2", along(30), 2, "");
  const [first, second] = layout.live.map(({ at }) => at.clone().project(camera).y);
  expect(second - first).toBeGreaterThan(0.1);
});

test.each([false, true])(
  "a score that has been read gives way to the next (reduced motion: %s)",
  (reducedMotion) => {
    const layout = new PopupLayout(camera.position);
    for (const text of ["+20", "+40"]) {
      layout.add(text, new Vector3(), 1.45, "");
      for (let frame = 0; frame < 25; frame++) layout.advance(1 / 60, reducedMotion);
    }
    expect(layout.live.map((popup) => [popup.text, opacityOf(popup)])).toEqual([["+40", 1]]);
    expect(layout.live[0].at.length() > 0).toBe(!reducedMotion);
  },
);
