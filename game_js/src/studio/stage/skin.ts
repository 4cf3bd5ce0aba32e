/** Measuring a figure's surface: where it is, which bone moves it, and where it tears. */

import { Box3, type Mesh, type Object3D, SkinnedMesh, Triangle, Vector3 } from "three";
import { type Figure, meshesOf } from "../../shared/viewer/figure";
import type { Span } from "../shapes";

/** For each vertex of a mesh, a share from 0 to 1. */
export type Shares = Map<Mesh, Float32Array>;

const FRAMES = 12;
const SAMPLES_A_MESH = 400;

/** Of a sample of its vertices as it is posed, in its parent's space. */
export function boundsOf({ root }: Figure): Box3 {
  const [bounds, point] = [new Box3(), new Vector3()];
  root.parent?.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  const toParent = root.parent?.matrixWorld.clone().invert();
  for (const mesh of meshesOf(root)) {
    const count = vertexCount(mesh);
    for (let vertex = 0; vertex < count; vertex += Math.ceil(count / SAMPLES_A_MESH)) {
      mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld);
      bounds.expandByPoint(toParent ? point.applyMatrix4(toParent) : point);
    }
  }
  return bounds;
}

export function timesIn([start, end]: Span): number[] {
  return Array.from({ length: FRAMES }, (_, frame) => start + ((end - start) * frame) / FRAMES);
}

/** A mesh with no skin wholly follows the nearest of `bones` above it. */
export function weightsOf(figure: Figure, bone: Object3D | undefined, bones: Set<Object3D>): Shares {
  const sharesOf = (mesh: Mesh): Float32Array => {
    const shares = new Float32Array(vertexCount(mesh));
    if (!(mesh instanceof SkinnedMesh)) {
      let carrier: Object3D | null = mesh;
      while (carrier && !bones.has(carrier)) carrier = carrier.parent;
      return shares.fill(carrier === bone ? 1 : 0);
    }
    const [joints, weights] = [
      mesh.geometry.getAttribute("skinIndex"),
      mesh.geometry.getAttribute("skinWeight"),
    ];
    const shareIn = (vertex: number, slot: number) =>
      mesh.skeleton.bones[joints.getComponent(vertex, slot)] === bone
        ? weights.getComponent(vertex, slot)
        : 0;
    return shares.map(
      (_, vertex) => shareIn(vertex, 0) + shareIn(vertex, 1) + shareIn(vertex, 2) + shareIn(vertex, 3),
    );
  };
  return new Map(meshesOf(figure.root).map((mesh) => [mesh, sharesOf(mesh)]));
}

/**
 * The triangles that a clip ever stretches beyond `stretch` times their modelled length plus `slack`, which is in
 * the scene's units; and the share of the surface that they are.
 */
export function tearsOf(
  figure: Figure,
  clip: string | null,
  span: Span,
  { stretch, slack }: { stretch: number; slack: number },
): { shares: Shares; share: number } {
  const surfaces = meshesOf(figure.root).map((mesh) => {
    const places = mesh.geometry.getAttribute("position");
    const points = Array.from({ length: places.count }, (_, vertex) =>
      new Vector3().fromBufferAttribute(places, vertex),
    );
    const corners = mesh.geometry.index ? [...mesh.geometry.index.array] : points.map((_, vertex) => vertex);
    return { mesh, points, corners, modelled: edgeLengths(points, corners), torn: new Set<number>() };
  });
  const areas = { torn: 0, all: 0 };
  for (const [frame, seconds] of timesIn(span).entries()) {
    figure.pose(clip, seconds);
    figure.root.updateMatrixWorld(true);
    for (const { mesh, points, corners, modelled, torn } of surfaces) {
      for (const [vertex, point] of points.entries())
        mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld);
      const posed = edgeLengths(points, corners);
      // The mesh has units of its own, and a clip may scale the whole body, which tears nothing.
      const growth =
        posed.map((length, edge) => length / (modelled[edge] || Infinity)).sort()[posed.length >> 1] ?? 1;
      for (const [edge, length] of posed.entries()) {
        if (length > growth * stretch * (modelled[edge] ?? 0) + slack) torn.add(edge - (edge % 3));
      }
      if (frame < FRAMES - 1) continue;
      for (let first = 0; first < corners.length; first += 3) {
        const [a = 0, b = 0, c = 0] = corners.slice(first, first + 3);
        const area = new Triangle(points[a], points[b], points[c]).getArea();
        areas.all += area;
        if (torn.has(first)) areas.torn += area;
      }
    }
  }
  const marked = surfaces.map(({ mesh, points, corners, torn }): [Mesh, Float32Array] => {
    const shares = new Float32Array(points.length);
    for (const first of torn) for (const vertex of corners.slice(first, first + 3)) shares[vertex] = 1;
    return [mesh, shares];
  });
  return { shares: new Map(marked), share: areas.torn / (areas.all || 1) };
}

export function vertexCount(mesh: Mesh): number {
  return mesh.geometry.getAttribute("position").count;
}

/** From each corner to the next of its triangle. */
function edgeLengths(points: Vector3[], corners: number[]): Float32Array {
  const at = (corner: number) => points[corners[corner] ?? 0] as Vector3;
  return Float32Array.from(corners, (_, corner) =>
    at(corner).distanceTo(at(corner % 3 === 2 ? corner - 2 : corner + 1)),
  );
}
