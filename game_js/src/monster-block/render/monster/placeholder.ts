import { Group, Mesh, MeshLambertMaterial, Object3D } from "three";
import { type Character, gripName, palette } from "#data";
import { buildMesh } from "../geometry/mesh-builder";
import { ball, turned } from "../geometry/shapes";

const { workshop, effects } = palette;

/** A horned blob, for a monster whose files did not load. It stays inside that monster's footprint. */
export function buildPlaceholder({ height, footprint }: Character): Object3D {
  const builder = buildMesh((builder) => {
    builder.solid(ball(0.8, 18), effects.standIn, { at: [0, 0.95, 0], scale: [1, 1.1, 0.9] });
    builder.solid(ball(0.5, 12), workshop.munchBelly, [0, 0.7, 0.33]);
    builder.solid(ball(0.2, 10), workshop.mouth, { at: [0, 1.08, 0.66], scale: [1.3, 0.5, 0.5] });
    for (const side of [-1, 1]) {
      builder.solid(ball(0.2, 12), workshop.eyeWhite, [side * 0.26, 1.38, 0.54]);
      builder.solid(ball(0.1, 10), workshop.pupil, [side * 0.26, 1.39, 0.68]);
      builder.solid(ball(0.22, 10), effects.standIn, [side * 0.74, 0.8, 0.2]);
      builder.solid(ball(0.3, 10), effects.standIn, { at: [side * 0.4, 0.15, 0.2], scale: [1, 0.5, 1.3] });
      const horn = turned([
        [0.16, 0],
        [0, 0.42],
      ]);
      builder.solid(horn, workshop.munchBelly, { at: [side * 0.4, 1.6, 0], turn: [0, 0, -side * 0.35] });
    }
  });
  const body = new Mesh(builder.geometry(), new MeshLambertMaterial({ vertexColors: true }));
  const grip = Object.assign(new Object3D(), { name: gripName });
  grip.position.set(-0.8, 1, 0.4);
  const bodyRadius = Math.min(height / 2, innerRadius(footprint));
  body.scale.set(bodyRadius, height / 2, bodyRadius);
  return new Group().add(body.add(grip));
}

/** From the pivot to the nearest edge. */
function innerRadius(footprint: Character["footprint"]): number {
  const distances = footprint.map(([x, z], index) => {
    const [nextX, nextZ] = footprint[(index + 1) % footprint.length] ?? [x, z];
    return Math.abs(x * nextZ - z * nextX) / Math.hypot(nextX - x, nextZ - z);
  });
  return Math.min(...distances);
}
