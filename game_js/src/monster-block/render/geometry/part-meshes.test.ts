import { Matrix4, PerspectiveCamera, Triangle, Vector3 } from "three";
import { expect, test } from "vitest";
import { palette } from "#data";
import { createShadowUniforms } from "../shadows/sun-space";
import { FieldOfView } from "./field-of-view";
import { MeshBuilder } from "./mesh-builder";
import { PartMeshes } from "./part-meshes";
import { Poses } from "./poses";
import { ball } from "./shapes";

const ROOT = new Vector3(6, 0, -4);

function trianglesOf(corners) {
  return Array.from({ length: corners.length / 3 }, (_, at) => [...corners.slice(3 * at, 3 * at + 3)]);
}

function listedIn(meshes) {
  const drawn = meshes.children.filter(({ visible }) => visible);
  return drawn.flatMap((mesh) => {
    mesh.onBeforeRender();
    const { index, drawRange } = mesh.geometry;
    return trianglesOf(index.array.slice(drawRange.start, drawRange.start + drawRange.count)).map(String);
  });
}

test("a pinned part loses its far side, but never a face that shows as it leans and the camera slides", () => {
  const poses = new Poses(2, createShadowUniforms());
  const part = poses.reserve();
  const builder = new MeshBuilder().part(part);
  builder.solid(ball(1.5, 16), palette.trees.leaf, [0, 2, 0]);
  const whole = builder.geometry();
  const all = trianglesOf(whole.index.array);
  const meshes = new PartMeshes("tree", poses).load(builder);
  poses.pin(part, ROOT);
  poses.cast(part, "baked");
  const [camera, view, counts] = [new PerspectiveCamera(), new FieldOfView(), []];
  camera.position.set(10, 20, 22);
  camera.lookAt(ROOT);
  for (const lean of [0, 0.045, -0.045, 0.4, -1.2, 0]) {
    for (let step = 0; step < 12; step++) {
      const pose = new Matrix4().makeRotationZ(lean).setPosition(ROOT);
      poses.place(part, pose);
      camera.position.x = 0.7 * step;
      camera.updateMatrixWorld();
      view.follow(camera);
      meshes.refresh(view);
      const listed = new Set(listedIn(meshes));
      const shown = all.filter((corners) => {
        const face = new Triangle(
          ...corners.map((at) =>
            new Vector3().fromBufferAttribute(whole.attributes.position, at).applyMatrix4(pose),
          ),
        );
        return face.isFrontFacing(face.a.clone().sub(camera.position));
      });
      expect(shown.length).toBeGreaterThan(all.length / 3);
      expect(shown.map(String).filter((face) => !listed.has(face))).toEqual([]);
      counts.push(listed.size);
    }
  }
  expect(counts.at(-1)).toBeLessThan(0.7 * all.length);
});
