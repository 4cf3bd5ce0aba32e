/** Shapes in pixels, for a batch that lies on the screen. */
import { Box2, Vector2, Vector3 } from "three";
import { TAU } from "../../../shared/easing";
import type { Batch, Quad } from "../effects/batch";

const SIDES = 20;

export function cornersOf({ min, max }: Box2): Quad {
  return [
    new Vector3(min.x, max.y),
    new Vector3(max.x, max.y),
    new Vector3(max.x, min.y),
    new Vector3(min.x, min.y),
  ];
}

/** Any convex shape. */
export function polygon(batch: Batch, corners: readonly Vector2[], paint: string, opacity = 1): void {
  const corner = (index: number) => new Vector3(...(corners[Math.min(index, corners.length - 1)] as Vector2));
  for (let index = 1; index < corners.length - 1; index += 2) {
    batch.quad([corner(0), corner(index), corner(index + 1), corner(index + 2)], paint, opacity);
  }
}

export function rounded(batch: Batch, { min, max }: Box2, radius: number, paint: string): void {
  const corners = Array.from({ length: SIDES }, (_, index) => {
    const angle = ((index + 0.5) / SIDES) * TAU;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    return new Vector2(
      (x > 0 ? max.x - radius : min.x + radius) + x * radius,
      (y > 0 ? max.y - radius : min.y + radius) + y * radius,
    );
  });
  polygon(batch, corners, paint);
}

export function boxAt(middle: Vector2, width: number, height: number): Box2 {
  return new Box2().setFromCenterAndSize(middle, new Vector2(width, height));
}

export function disc(batch: Batch, middle: Vector2, radius: number, paint: string): void {
  rounded(batch, boxAt(middle, 2 * radius, 2 * radius), radius, paint);
}
