import { clamp } from "../../shared/deterministic/clamp";
import { directionOf, FULL_TURN } from "./compass";
import { directionTo, distance, dot } from "./geometry";
import type { Building, Footprint, Point } from "./types";

/** A unit vector pointing from an obstacle to the monster, and how far the outline reaches back against it. */
export interface Axis extends Point {
  reach: number;
}

/** The footprint at one bearing, around the pivot. */
export interface Outline {
  corners: readonly Point[];
  /** Every axis that can separate it from a building. */
  axes: readonly Axis[];
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
  /** The furthest of those four from the pivot. */
  radius: number;
}

const WALL_NORMALS = [0, 1, 2, 3].map((quarter) => directionOf((quarter * FULL_TURN) / 4));

const outlines = new WeakMap<Footprint, (Outline | undefined)[]>();
/** The footprint that was last asked about, and its entry, since looking that up takes longer than using it. */
let latest: Footprint | null = null;
let known: (Outline | undefined)[] = [];

export function outlineAt(footprint: Footprint, bearing: number): Outline {
  if (footprint !== latest) {
    latest = footprint;
    known = outlines.get(footprint) ?? new Array<Outline | undefined>(FULL_TURN).fill(undefined);
    outlines.set(footprint, known);
  }
  known[bearing] ??= turned(footprint, directionOf(bearing));
  return known[bearing];
}

function turned(footprint: Footprint, heading: Point): Outline {
  const corners = footprint.map(([x, z]) => ({
    x: x * heading.z + z * heading.x,
    z: z * heading.z - x * heading.x,
  }));
  const xs = corners.map(({ x }) => x);
  const zs = corners.map(({ z }) => z);
  return {
    corners,
    axes: [...WALL_NORMALS, ...inwardNormals(corners)].map(({ x, z }) => ({
      x,
      z,
      reach: Math.max(...corners.map((corner) => -(corner.x * x + corner.z * z))),
    })),
    minX: Math.min(...xs),
    maxX: Math.max(...xs),
    minZ: Math.min(...zs),
    maxZ: Math.max(...zs),
    radius: Math.max(...[...xs, ...zs].map(Math.abs)),
  };
}

function edgesOf(corners: readonly Point[]): [Point, Point][] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] as Point]);
}

/** Whichever way the corners wind. */
function inwardNormals(corners: readonly Point[]): Point[] {
  const edges = edgesOf(corners);
  const winding = Math.sign(edges.reduce((sum, [from, to]) => sum + from.x * to.z - from.z * to.x, 0));
  return edges.map(([from, to]) => {
    const along = directionTo(from, to);
    return { x: -along.z * winding, z: along.x * winding };
  });
}

/** The gap along one axis; negative where the shadows on it overlap. */
export function gapAlong(axis: Axis, pivot: Point, building: Building): number {
  const half = (Math.abs(axis.x) * building.width + Math.abs(axis.z) * building.depth) / 2;
  return axis.x * (pivot.x - building.x) + axis.z * (pivot.z - building.z) - half - axis.reach;
}

export function partingAxis(outline: Outline, pivot: Point, building: Building): Axis {
  let best = outline.axes[0] as Axis;
  let widest = -Infinity;
  for (const axis of outline.axes) {
    const gap = gapAlong(axis, pivot, building);
    if (gap > widest) {
      best = axis;
      widest = gap;
    }
  }
  return best;
}

/** A cheap lower bound on `gapTo`. */
export function boxGap(outline: Outline, pivot: Point, building: Building): number {
  const x = pivot.x - building.x;
  const z = pivot.z - building.z;
  return Math.max(
    Math.max(x + outline.minX, -x - outline.maxX) - building.width / 2,
    Math.max(z + outline.minZ, -z - outline.maxZ) - building.depth / 2,
  );
}

/** The gap to a building's bounds. Exact beside an edge; between two corners it errs low. */
export function gapTo(outline: Outline, pivot: Point, building: Building): number {
  return gapAlong(partingAxis(outline, pivot, building), pivot, building);
}

/** `gapTo(…) < gap`, which the first axis that parts them settles. */
export function isNearer(outline: Outline, pivot: Point, building: Building, gap: number): boolean {
  for (const axis of outline.axes) if (gapAlong(axis, pivot, building) >= gap) return false;
  return true;
}

/** How far a point is outside the outline; 0 within it. */
export function distanceOutside(outline: Outline, pivot: Point, point: Point): number {
  const local = { x: point.x - pivot.x, z: point.z - pivot.z };
  if (outline.axes.every((axis) => -dot(axis, local) <= axis.reach)) return 0;
  let least = Infinity;
  for (const [from, to] of edgesOf(outline.corners)) {
    const along = directionTo(from, to);
    const run = clamp(dot(along, local) - dot(along, from), 0, distance(from, to));
    least = Math.min(least, distance(local, { x: from.x + along.x * run, z: from.z + along.z * run }));
  }
  return least;
}

/** How far the outline extends from the pivot in a direction. */
export function extentAlong(outline: Outline, direction: Point): number {
  let most = -Infinity;
  for (const corner of outline.corners) most = Math.max(most, dot(corner, direction));
  return most;
}
