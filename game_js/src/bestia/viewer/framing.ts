import { Box3, Euler, Quaternion, Vector3 } from "three";
import type { Orbit } from "../../shared/viewer/orbit";
import type { Framing } from "../../shared/viewer/viewer";

const FILL = 0.88;
const FIELD_OF_VIEW = 14;

/** The nearest view from this side that holds all the points, so that a long beast fits as it is turned. */
export function framingOf(points: readonly Vector3[], { turn, tilt }: Orbit, aspect: number): Framing {
  const attitude = new Quaternion().setFromEuler(new Euler(-tilt, -turn, 0, "YXZ"));
  const toView = attitude.clone().invert();
  const [seen, scratch] = [new Box3(), new Vector3()];
  for (const point of points) seen.expandByPoint(scratch.copy(point).applyQuaternion(toView));
  const size = seen.getSize(new Vector3());
  return {
    target: seen.getCenter(scratch).applyQuaternion(attitude),
    tilt,
    yaw: -turn,
    height: Math.max(size.y, size.x / aspect) / FILL,
    fieldOfView: FIELD_OF_VIEW,
  };
}
