import { clamp } from "../../shared/deterministic/clamp";
import type { Building, Point } from "./types";

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.z * b.z;
}

export function lengthOf(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.z - b.z);
}

export function pointOf({ x, z }: Point): Point {
  return { x, z };
}

export function place(thing: Point, at: Point): void {
  thing.x = at.x;
  thing.z = at.z;
}

export function advanced(from: Point, direction: Point, by: number): Point {
  return { x: from.x + direction.x * by, z: from.z + direction.z * by };
}

/** A unit vector; +Z where the points coincide. */
export function directionTo(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? { x: 0, z: 1 } : { x: (to.x - from.x) / length, z: (to.z - from.z) / length };
}

/** The point of a building's bounds, shrunk by `inset`, that is nearest to `point`. */
export function nearestBound(building: Building, point: Point, inset = 0): Point {
  const halfWidth = building.width / 2 - inset;
  const halfDepth = building.depth / 2 - inset;
  return {
    x: clamp(point.x, building.x - halfWidth, building.x + halfWidth),
    z: clamp(point.z, building.z - halfDepth, building.z + halfDepth),
  };
}

export function distanceToBound(building: Building, point: Point): number {
  return lengthOf(
    Math.max(0, Math.abs(point.x - building.x) - building.width / 2),
    Math.max(0, Math.abs(point.z - building.z) - building.depth / 2),
  );
}

/** How far a ray runs before it meets a building's bounds, grown by `clearance`; Infinity if it never does. */
export function rayToBound(building: Building, from: Point, direction: Point, clearance = 0): number {
  const x = building.x - from.x;
  const z = building.z - from.z;
  const halfX = building.width / 2 + clearance;
  const halfZ = building.depth / 2 + clearance;
  const enter = Math.max(0, entry(x, halfX, direction.x), entry(z, halfZ, direction.z));
  // A ray leaves a slab where the opposite ray would enter it.
  const leave = -Math.max(entry(x, halfX, -direction.x), entry(z, halfZ, -direction.z));
  return enter <= leave ? enter : Infinity;
}

function entry(centre: number, half: number, rate: number): number {
  if (rate === 0) return Math.abs(centre) <= half ? -Infinity : Infinity;
  return centre / rate - half / Math.abs(rate);
}

/** The item of least cost, the first among equals; a cost of Infinity rules an item out. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | null {
  let best: Item | null = null;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) {
      best = item;
      least = cost;
    }
  }
  return best;
}
