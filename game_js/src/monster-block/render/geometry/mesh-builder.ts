import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  Euler,
  Matrix3,
  Matrix4,
  Quaternion,
  Vector3,
} from "three";
import { clamp } from "../../../shared/deterministic/clamp";
import { colour, mix, shaded } from "../colours";
import type { Shape, Triple } from "./shapes";

/** One colour, or a colour for each height within the shape. */
export type Paint = string | Color | ((y: number) => Color);

export interface Placement {
  at?: Triple;
  /** Radians about X, Y and Z; Y is applied last. */
  turn?: Triple;
  scale?: Triple;
}

/** The triangles of one rigid part. */
export interface PartIndices {
  seen: number[];
  casting: number[];
  /** The height of its highest vertex. */
  top: number;
}

/** Paint that darkens toward the foot of a shape, where little light reaches. */
export function grounded(paint: string | Color, height: number, amount = 0.3, foot = 0): Paint {
  const dark = shaded(paint, amount);
  return (y) => mix(dark, paint, clamp((y - foot) / height));
}

export function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = [1, 1, 1] }: Placement): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, "YXZ"));
  return new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...scale));
}

/** Gathers painted shapes into one geometry, each as a member of a rigid part that `Poses` can move. */
export class MeshBuilder {
  readonly parts = new Map<number, PartIndices>();
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly owners: number[] = [];
  private owner = 0;
  private frame = new Matrix4();

  /** What follows belongs to this part. Part 0 never moves. */
  part(part: number): this {
    this.owner = part;
    return this;
  }

  within(placement: Placement, build: () => void): void {
    const outer = this.frame;
    this.frame = outer.clone().multiply(matrixOf(placement));
    build();
    this.frame = outer;
  }

  /** Adds a shape that casts a shadow. */
  solid(shape: Shape, paint: Paint, placement: Placement | Triple = {}): void {
    this.add(shape, paint, placement, true);
  }

  /** Adds a shape that is too small or flat to be worth drawing again for its shadow. */
  detail(shape: Shape, paint: Paint, placement: Placement | Triple = {}): void {
    this.add(shape, paint, placement, false);
  }

  geometry(): BufferGeometry {
    const attribute = (values: number[], size: number) => new BufferAttribute(new Float32Array(values), size);
    return new BufferGeometry()
      .setAttribute("position", attribute(this.positions, 3))
      .setAttribute("normal", attribute(this.normals, 3))
      .setAttribute("color", attribute(this.colours, 4))
      .setAttribute("part", attribute(this.owners, 1))
      .setIndex([...this.parts.values()].flatMap(({ seen }) => seen));
  }

  private add(shape: Shape, paint: Paint, placement: Placement | Triple, casts: boolean): void {
    const matrix = matrixOf("length" in placement ? { at: placement } : placement).premultiply(this.frame);
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    const first = this.owners.length;
    const point = new Vector3();
    const indices = this.parts.get(this.owner) ?? { seen: [], casting: [], top: 0 };
    this.parts.set(this.owner, indices);
    for (let vertex = 0; vertex * 3 < shape.positions.length; vertex++) {
      point.fromArray(shape.positions, vertex * 3);
      const { r, g, b } = typeof paint === "function" ? paint(point.y) : colour(paint);
      this.colours.push(r, g, b, shape.opacities?.[vertex] ?? 1);
      point.applyMatrix4(matrix).toArray(this.positions, this.positions.length);
      indices.top = Math.max(indices.top, point.y);
      point.fromArray(shape.normals, vertex * 3).applyNormalMatrix(normalMatrix);
      point.toArray(this.normals, this.normals.length);
      this.owners.push(this.owner);
    }
    for (const index of shape.indices) {
      indices.seen.push(first + index);
      if (casts) indices.casting.push(first + index);
    }
  }
}

export function buildMesh(build: (builder: MeshBuilder) => void): MeshBuilder {
  const builder = new MeshBuilder();
  build(builder);
  return builder;
}
