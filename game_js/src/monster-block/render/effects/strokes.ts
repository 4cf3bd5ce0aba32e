/** The shapes that marks and flashes are drawn with. */
import { Vector3 } from "three";
import { TAU } from "../../../shared/easing";
import type { Point } from "../../sim/types";
import { RIGHT, UP } from "../camera";
import { LAYER_GAP, PAVEMENT } from "../city/layout";
import type { Batch } from "./batch";

const MARK_HEIGHT = PAVEMENT + 5 * LAYER_GAP;

export function onGround(x: number, z: number): Vector3 {
  return new Vector3(x, MARK_HEIGHT, z);
}

/** So far right of a point and so far above it, as the player sees it. */
export function beside(at: Vector3, right: number, up: number): Vector3 {
  return at.clone().addScaledVector(RIGHT, right).addScaledVector(UP, up);
}

export function ring(
  batch: Batch,
  at: Point,
  outer: number,
  breadth: number,
  paint: string,
  opacity: number,
): void {
  const segments = outer > 2 ? 40 : 20;
  const inner = Math.max(0, outer - breadth);
  const point = (step: number, radius: number) =>
    onGround(
      at.x + Math.cos((step / segments) * TAU) * radius,
      at.z + Math.sin((step / segments) * TAU) * radius,
    );
  for (let step = 0; step < segments; step++) {
    batch.quad(
      [point(step, inner), point(step, outer), point(step + 1, outer), point(step + 1, inner)],
      paint,
      opacity,
    );
  }
}

export function slab(batch: Batch, from: Point, to: Point, paint: string): void {
  batch.quad(
    [onGround(from.x, from.z), onGround(to.x, from.z), onGround(to.x, to.z), onGround(from.x, to.z)],
    paint,
    1,
  );
}

export function arrow(batch: Batch, tip: Vector3, size: number, paint: string): void {
  batch.quad(
    [tip, beside(tip, size, size * 1.3), beside(tip, 0, size), beside(tip, -size, size * 1.3)],
    paint,
    1,
  );
}

export function star(batch: Batch, at: Vector3, radius: number, turn: number, paint: string): void {
  const points = 7;
  const point = (step: number, reach: number) =>
    beside(
      at,
      Math.cos(turn + (step / points) * TAU) * reach,
      Math.sin(turn + (step / points) * TAU) * reach,
    );
  for (let step = 0; step < points; step++) {
    const tip = point(step, radius * (step % 2 ? 0.7 : 1));
    batch.quad([at, point(step - 0.5, radius * 0.36), tip, point(step + 0.5, radius * 0.36)], paint, 1);
  }
}

/** A line along `path`, from 0 to 1, that swells in the middle. */
export function swoosh(
  batch: Batch,
  path: (share: number) => Vector3,
  width: number,
  paint: string,
  opacity: number,
): void {
  const segments = 10;
  const edge = (step: number): [Vector3, Vector3] => {
    const share = step / segments;
    const along = path(share + 0.02).sub(path(share - 0.02));
    const [x, y] = [along.dot(RIGHT), along.dot(UP)];
    const half = (width * Math.sin(Math.PI * share ** 1.5)) / (2 * Math.hypot(x, y) || 1);
    return [beside(path(share), -y * half, x * half), beside(path(share), y * half, -x * half)];
  };
  for (let step = 0; step < segments; step++) {
    const [[a, b], [c, d]] = [edge(step), edge(step + 1)];
    batch.quad([a, b, d, c], paint, opacity);
  }
}
