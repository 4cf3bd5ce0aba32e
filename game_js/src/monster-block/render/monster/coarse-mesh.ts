/** A ghost and a shadow show little but an outline, so they are drawn with fewer of a mesh's vertices. */
import { BufferAttribute, type BufferGeometry, type Mesh, Triangle, Vector3 } from "three";

type Face = [number, number, number];

/** How many squares of a cell's side would cover the mesh. */
const CELLS = { ghost: 1200, shadow: 300 };
/** Fewer cost too little to matter. */
const FEWEST_TRIANGLES = 1500;
const prepared = new WeakSet<BufferGeometry>();

export function coarsenGhost({ geometry }: Mesh): void {
  if (!isWorthIt(geometry)) return;
  geometry.setIndex(coarseCorners(geometry, CELLS.ghost));
  prepared.add(geometry);
}

/** The coarse triangles follow the mesh's own, and only the shadow's pass draws them. */
export function coarsenShadow(mesh: Mesh): void {
  const { geometry } = mesh;
  // A cut-out's shadow needs its texture in place.
  if (!isWorthIt(geometry) || [mesh.material].flat().some(({ alphaTest }) => alphaTest > 0)) return;
  const own = (geometry.index as BufferAttribute).array;
  const coarse = coarseCorners(geometry, CELLS.shadow);
  const corners = new Uint32Array(own.length + coarse.length);
  corners.set(own);
  corners.set(coarse, own.length);
  geometry.setIndex(new BufferAttribute(corners, 1)).setDrawRange(0, own.length);
  mesh.onBeforeShadow = () => geometry.setDrawRange(own.length, coarse.length);
  mesh.onAfterShadow = () => geometry.setDrawRange(0, own.length);
  prepared.add(geometry);
}

function isWorthIt(geometry: BufferGeometry): boolean {
  return !prepared.has(geometry) && (geometry.index?.count ?? 0) >= 3 * FEWEST_TRIANGLES;
}

/** The triangles that are left when each group of vertices is replaced by its most central one. */
function coarseCorners(geometry: BufferGeometry, cells: number): number[] {
  const positions = geometry.getAttribute("position");
  const points = Array.from({ length: positions.count }, (_, at) =>
    new Vector3().fromBufferAttribute(positions, at),
  );
  const pointOf = (vertex: number) => points[vertex] as Vector3;
  const corners = (geometry.index as BufferAttribute).array;
  const faces = Array.from(
    { length: corners.length / 3 },
    (_, face) => [corners[3 * face], corners[3 * face + 1], corners[3 * face + 2]] as Face,
  );
  const area = faces.reduce(
    (sum, [a, b, c]) => sum + new Triangle(pointOf(a), pointOf(b), pointOf(c)).getArea(),
    0,
  );
  const standIns = new Uint32Array(points.length);
  for (const group of groups(geometry, points, Math.sqrt(area / cells))) {
    const middle = new Vector3();
    for (const vertex of group) middle.addScaledVector(pointOf(vertex), 1 / group.length);
    const gap = (vertex: number) => middle.distanceToSquared(pointOf(vertex));
    const central = group.reduce((best, vertex) => (gap(vertex) < gap(best) ? vertex : best));
    for (const vertex of group) standIns[vertex] = central;
  }
  return faces
    .map((face) => face.map((vertex) => standIns[vertex] as number))
    .filter(([a, b, c]) => a !== b && b !== c && c !== a)
    .flat();
}

/**
 * Vertices that share a cell, a bone and a facing. So a hand that rests on a thigh is still free to leave it,
 * and a leg that is thinner than a cell keeps its sides.
 */
function groups(geometry: BufferGeometry, points: Vector3[], side: number): Iterable<number[]> {
  const found = new Map<string, number[]>();
  for (const [vertex, point] of points.entries()) {
    const cell = point.clone().divideScalar(side).floor();
    const key = [...cell, strongestBone(geometry, vertex), facing(geometry, vertex)].join();
    const group = found.get(key);
    if (group) group.push(vertex);
    else found.set(key, [vertex]);
  }
  return found.values();
}

function strongestBone({ attributes: { skinIndex, skinWeight } }: BufferGeometry, vertex: number): number {
  if (!skinIndex || !skinWeight) return 0;
  const weights = [0, 1, 2, 3].map((slot) => skinWeight.getComponent(vertex, slot));
  return skinIndex.getComponent(vertex, weights.indexOf(Math.max(...weights)));
}

/** Which of a tetrahedron's four corners its normal is nearest to. */
function facing({ attributes: { normal } }: BufferGeometry, vertex: number): number {
  if (!normal) return 0;
  const { x, y, z } = new Vector3().fromBufferAttribute(normal, vertex);
  const nearness = [x + y + z, x - y - z, y - x - z, z - x - y];
  return nearness.indexOf(Math.max(...nearness));
}
