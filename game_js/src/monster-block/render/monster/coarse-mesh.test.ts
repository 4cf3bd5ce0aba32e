import {
  BufferAttribute,
  CylinderGeometry,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  Triangle,
} from "three";
import { mergeGeometries } from "three/examples/jsm/utils/BufferGeometryUtils.js";
import { expect, test } from "vitest";
import { coarsenGhost, coarsenShadow } from "./coarse-mesh";

const body = () => new SphereGeometry(1, 128, 64);

function drawn({ geometry: { index, drawRange } }) {
  return [...index.array.slice(drawRange.start, drawRange.start + drawRange.count)];
}

function areaOf(mesh, counts = () => true) {
  const [corners, face] = [drawn(mesh), new Triangle()];
  let area = 0;
  for (let at = 0; at < corners.length; at += 3) {
    face.setFromAttributeAndIndices(mesh.geometry.attributes.position, ...corners.slice(at, at + 3));
    if (counts(face)) area += face.getArea();
  }
  return area;
}

test("a ghost keeps its surface and a thin leg with a fraction of the triangles, however often it is shown", () => {
  const leg = new CylinderGeometry(0.02, 0.02, 2, 12, 40, true).translate(3.03, 0, 0.03);
  const mesh = new Mesh(mergeGeometries([body(), leg]));
  const ofLeg = ({ a }) => a.x > 2;
  const [count, area, legArea] = [drawn(mesh).length, areaOf(mesh), areaOf(mesh, ofLeg)];
  coarsenGhost(mesh);
  const once = drawn(mesh);
  expect(once.length).toBeLessThan(count / 3);
  expect(areaOf(mesh) / area).toBeCloseTo(1, 1);
  expect(areaOf(mesh, ofLeg)).toBeGreaterThan(legArea / 2);
  coarsenGhost(mesh);
  expect(drawn(mesh)).toEqual(once);
});

test("no triangle comes to join two bones' shells that only lie close", () => {
  const geometry = mergeGeometries([body(), body().scale(1.01, 1.01, 1.01)]);
  const { count } = geometry.attributes.position;
  const boneOf = (vertex) => Number(vertex >= count / 2);
  const fill = (first) => Float32Array.from({ length: 4 * count }, (_, at) => (at % 4 ? 0 : first(at / 4)));
  geometry.setAttribute("skinIndex", new BufferAttribute(fill(boneOf), 4));
  geometry.setAttribute(
    "skinWeight",
    new BufferAttribute(
      fill(() => 1),
      4,
    ),
  );
  const mesh = new Mesh(geometry);
  coarsenGhost(mesh);
  const bones = drawn(mesh).map(boneOf);
  expect(bones.filter((bone, at) => bone !== bones[at - (at % 3)])).toEqual([]);
  expect(bones.filter(Boolean).length / bones.length).toBeCloseTo(0.5, 1);
});

test("only the shadow's pass draws a player coarsely, and never a cut-out", () => {
  const [mesh, cutOut] = [0, 0.5].map(
    (alphaTest) => new Mesh(body(), new MeshLambertMaterial({ alphaTest })),
  );
  const own = drawn(mesh);
  for (const each of [mesh, cutOut]) {
    coarsenShadow(each);
    each.onBeforeShadow();
  }
  expect(drawn(mesh).length).toBeLessThan(own.length / 8);
  expect(areaOf(mesh) / areaOf(cutOut)).toBeGreaterThan(0.9);
  expect(drawn(cutOut)).toEqual(own);
  mesh.onAfterShadow();
  expect(drawn(mesh)).toEqual(own);
});
