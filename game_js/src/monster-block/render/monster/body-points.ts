import { Mesh, type Object3D, Vector3 } from "three";

const COUNT = 48;

/** Every `stride`th vertex as it is posed now, in the world. */
export function posedVertices(root: Object3D, stride = 1): Vector3[] {
  const points: Vector3[] = [];
  root.updateMatrixWorld(true);
  root.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const { count } = part.geometry.getAttribute("position");
    for (let index = 0; index < count; index += stride) {
      points.push(part.getVertexPosition(index, new Vector3()).applyMatrix4(part.matrixWorld));
    }
  });
  return points;
}

/** A few points spread evenly over a body of any shape: each is the farthest from those before it. */
export function bodyPoints(root: Object3D): Vector3[] {
  const candidates = posedVertices(root, 3).map((point) => ({ point, gap: Number.POSITIVE_INFINITY }));
  return Array.from({ length: Math.min(COUNT, candidates.length) }, () => {
    const { point } = candidates.reduce((best, next) => (next.gap > best.gap ? next : best));
    for (const other of candidates) other.gap = Math.min(other.gap, other.point.distanceToSquared(point));
    return point;
  });
}
