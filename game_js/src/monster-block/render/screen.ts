import { Box2, Matrix4, type PerspectiveCamera, Vector2, Vector3 } from "three";
import { clamp } from "../../shared/deterministic/clamp";
import type { Area } from "./types";

export function boxOf({ x, y, width, height }: Area): Box2 {
  return new Box2(new Vector2(x, y), new Vector2(x + width, y + height));
}

/** What a camera sees, in CSS pixels from the top left corner. */
export class Screen {
  readonly size = new Vector2(1, 1);
  /** Where the page stands in front of the scene. */
  covered: readonly Box2[] = [];

  constructor(readonly camera: PerspectiveCamera) {}

  get bounds(): Box2 {
    return new Box2(new Vector2(), this.size.clone());
  }

  /** The measure of marks and figures, which must stay legible on a phone and modest on a desk. */
  get em(): number {
    return clamp(Math.min(this.size.x * 1.15, this.size.y) / 28, 14, 30);
  }

  /** The pixels that one unit takes, one unit from the camera. */
  get focalLength(): number {
    return ((this.camera.projectionMatrix.elements[5] as number) * this.size.y) / 2;
  }

  /** What lies behind the camera is put far off the screen, on its own side. */
  pixelOf(point: Vector3): Vector2 {
    const { x, y, z } = point.clone().applyMatrix4(this.camera.matrixWorldInverse);
    return new Vector2(x, -y)
      .multiplyScalar(this.focalLength / Math.max(-z, 1))
      .addScaledVector(this.size, 0.5);
  }

  /** Whether a point is in plain view: a glimpse at the edge or between two buttons does not count. */
  shows(point: Vector3): boolean {
    const box = new Box2().expandByPoint(this.pixelOf(point)).expandByScalar(this.em / 2);
    return this.bounds.containsBox(box) && !this.covered.some((area) => area.intersectsBox(box));
  }

  boxAround(points: readonly Vector3[]): Box2 {
    return new Box2().setFromPoints(points.map((point) => this.pixelOf(point)));
  }

  /** From pixels to a plane in front of the camera. */
  toWorld(): Matrix4 {
    const distance = 2 * this.camera.near;
    const scale = distance / this.focalLength;
    return new Matrix4()
      .makeScale(scale, -scale, 1)
      .setPosition(new Vector3((-this.size.x / 2) * scale, (this.size.y / 2) * scale, -distance))
      .premultiply(this.camera.matrixWorld);
  }
}
