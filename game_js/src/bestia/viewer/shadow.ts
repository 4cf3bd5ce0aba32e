import { Box3, BufferAttribute, Mesh, MeshBasicMaterial, RingGeometry, Vector3 } from "three";

const OPACITY = 0.26;
const LOW_SHARE = 0.35;
const SPREAD = 0.68;

/** A soft patch under the lower of these points. The sun's own shadow would be cut by the canvas's edge. */
export function shadowUnder(points: readonly Vector3[]): Mesh {
  const top = Math.max(...points.map(({ y }) => y));
  const bottom = Math.min(...points.map(({ y }) => y));
  const low = new Box3().setFromPoints(points.filter(({ y }) => y <= bottom + LOW_SHARE * (top - bottom)));
  const geometry = new RingGeometry(0, 1, 32, 8).rotateX(-Math.PI / 2);
  const places = geometry.getAttribute("position");
  const shades = new BufferAttribute(new Float32Array(places.count * 4), 4);
  for (let index = 0; index < places.count; index++)
    shades.setW(index, OPACITY * (1 - places.getX(index) ** 2 - places.getZ(index) ** 2) ** 2);
  const material = new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false });
  const shadow = new Mesh(geometry.setAttribute("color", shades), material);
  const { x, z } = low.getSize(new Vector3());
  shadow.scale.set(SPREAD * Math.max(x, z / 2), 1, SPREAD * Math.max(z, x / 2));
  low.getCenter(shadow.position).setY(0);
  return shadow;
}
