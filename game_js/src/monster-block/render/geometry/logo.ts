import { ShapeUtils, Vector2 } from "three";
import type { LogoShapes } from "#data";
import { faces, type Shape, type Triple } from "./shapes";

/** An outline that runs anticlockwise, then its holes, which run clockwise. */
type Rings = Vector2[][];

/** Enough for the depth buffer to tell the other colours from the first. */
const LAYER_GAP = 0.012;

export interface LogoFace {
  shape: Shape;
  /** Null where the logo takes the colour of its place. */
  colour: string | null;
}

/** The brand's outlines as shapes for signs and the sculpture. */
export class Logo {
  constructor(private readonly traced: LogoShapes) {}

  /** That of most of it, if it has colours of its own. */
  get colour(): string | null {
    return this.traced.layers[0]?.colour ?? null;
  }

  /** Square or tall, where a word is wide. */
  get isCompact(): boolean {
    return this.traced.width < 2 * this.traced.height;
  }

  get isLight(): boolean {
    return this.traced.isLight;
  }

  /** Its size when it is as large as this space allows. */
  sizeWithin(width: number, height: number): Vector2 {
    const size = new Vector2(this.traced.width, this.traced.height);
    return size.multiplyScalar(Math.min(width / size.x, height / size.y));
  }

  /** One for each colour: upright, facing +Z and centred on its origin. */
  faces(width: number, height: number): LogoFace[] {
    return this.traced.layers.map(({ colour }, layer) => {
      const triangles = this.fitted(layer, width, height).flatMap((rings) =>
        filled(rings, layer && LAYER_GAP),
      );
      return { colour, shape: faces(...triangles) };
    });
  }

  /** The walls that run back from `faces` by this depth. */
  sides(width: number, height: number, depth: number): Shape {
    const walls = this.fitted(0, width, height)
      .flat()
      .flatMap((ring) =>
        ring.map((from, index): Triple[] => {
          const to = ring[(index + 1) % ring.length] as Vector2;
          return [at(from, 0), at(from, -depth), at(to, -depth), at(to, 0)];
        }),
      );
    return faces(...walls);
  }

  private fitted(layer: number, width: number, height: number): Rings[] {
    const size = this.sizeWithin(width, height);
    const scale = size.x / this.traced.width;
    return (this.traced.layers[layer]?.shapes ?? []).map((rings) =>
      rings.map((numbers, index) => {
        const ring = Array.from({ length: numbers.length / 2 }, (_, corner) => {
          const { x, y } = new Vector2().fromArray(numbers, corner * 2).multiplyScalar(scale);
          return new Vector2(x - size.x / 2, size.y / 2 - y);
        });
        return ShapeUtils.isClockWise(ring) === index > 0 ? ring : ring.reverse();
      }),
    );
  }
}

function filled([outline = [], ...holes]: Rings, z: number): Triple[][] {
  const triangles = ShapeUtils.triangulateShape(outline, holes);
  const points = [outline, ...holes].flat();
  return triangles
    .map((corners) => corners.map((index) => points[index] as Vector2))
    .filter((corners) => ShapeUtils.area(corners) !== 0)
    .map((corners) => (ShapeUtils.isClockWise(corners) ? corners.reverse() : corners).map((to) => at(to, z)));
}

function at({ x, y }: Vector2, z: number): Triple {
  return [x, y, z];
}
