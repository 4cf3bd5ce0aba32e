import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  type Color,
  Euler,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix3,
  Matrix4,
  Quaternion,
  Vector3,
} from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { TO_SUN } from "../../../shared/render/lights";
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
  /** Those that need shadows looked up for each pixel. */
  broad: number[];
  /** Those that are too small for that, or that face away from the sun. */
  fine: number[];
  casting: number[];
  bounds: Box3;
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

/** Where each attribute begins among a vertex's numbers, and how many it has. */
const LAYOUT = { position: [0, 3], normal: [3, 3], color: [6, 4], part: [10, 1] } as const;
const STRIDE = 11;
const FINE_LENGTH = 0.9;
const [point, other, normalMatrix] = [new Vector3(), new Vector3(), new Matrix3()];

/** Gathers painted shapes into one geometry, each as a member of a rigid part that `Poses` can move. */
export class MeshBuilder {
  readonly parts = new Map<number, PartIndices>();
  private vertices = new Float32Array(256 * STRIDE);
  private count = 0;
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
    this.add(shape, paint, placement, ["seen", "casting"]);
  }

  /** Adds a shape that is too small or flat to be worth drawing again for its shadow. */
  detail(shape: Shape, paint: Paint, placement: Placement | Triple = {}): void {
    this.add(shape, paint, placement, ["seen"]);
  }

  /** Adds contact shading that is never drawn, but baked into the ground. */
  baked(shape: Shape, placement: Triple): void {
    this.add(shape, palette.light.contact, placement, ["casting"]);
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    const buffer = new InterleavedBuffer(this.vertices.slice(0, this.count * STRIDE), STRIDE);
    for (const [name, [start, size]] of Object.entries(LAYOUT))
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, start));
    const seen = ([] as number[]).concat(
      ...[...this.parts.values()].flatMap(({ fine, broad }) => [fine, broad]),
    );
    return geometry.setIndex(new BufferAttribute(new Uint32Array(seen), 1));
  }

  private makeRoom(count: number): Float32Array {
    if (count * STRIDE > this.vertices.length) {
      const earlier = this.vertices;
      this.vertices = new Float32Array(2 * count * STRIDE);
      this.vertices.set(earlier);
    }
    return this.vertices;
  }

  private add(
    shape: Shape,
    paint: Paint,
    placement: Placement | Triple,
    lists: ("seen" | "casting")[],
  ): void {
    const matrix = matrixOf("length" in placement ? { at: placement } : placement).premultiply(this.frame);
    normalMatrix.getNormalMatrix(matrix);
    const first = this.count;
    this.count += shape.positions.length / 3;
    const vertices = this.makeRoom(this.count);
    const paintAt = typeof paint === "function" ? paint : colour(paint);
    const indices = this.parts.get(this.owner) ?? { broad: [], fine: [], casting: [], bounds: new Box3() };
    this.parts.set(this.owner, indices);
    for (let vertex = 0; vertex * 3 < shape.positions.length; vertex++) {
      const start = (first + vertex) * STRIDE;
      point.fromArray(shape.positions, vertex * 3);
      (typeof paintAt === "function" ? paintAt(point.y) : paintAt).toArray(vertices, start + LAYOUT.color[0]);
      vertices[start + LAYOUT.color[0] + 3] = shape.opacities?.[vertex] ?? 1;
      point.applyMatrix4(matrix).toArray(vertices, start + LAYOUT.position[0]);
      indices.bounds.expandByPoint(point);
      point.fromArray(shape.normals, vertex * 3).applyNormalMatrix(normalMatrix);
      point.toArray(vertices, start + LAYOUT.normal[0]);
      vertices[start + LAYOUT.part[0]] = this.owner;
    }
    for (let at = 0; at < shape.indices.length; at += 3) {
      const a = first + (shape.indices[at] as number);
      const b = first + (shape.indices[at + 1] as number);
      const c = first + (shape.indices[at + 2] as number);
      if (lists.includes("casting")) indices.casting.push(a, b, c);
      if (lists.includes("seen")) (this.isBroad(a, b, c) ? indices.broad : indices.fine).push(a, b, c);
    }
  }

  private isBroad(a: number, b: number, c: number): boolean {
    const isLong = this.isLong(a, b) || this.isLong(b, c) || this.isLong(c, a);
    return isLong && (this.isSunny(a) || this.isSunny(b) || this.isSunny(c));
  }

  private isLong(from: number, to: number): boolean {
    point.fromArray(this.vertices, from * STRIDE + LAYOUT.position[0]);
    return point.distanceTo(other.fromArray(this.vertices, to * STRIDE + LAYOUT.position[0])) > FINE_LENGTH;
  }

  private isSunny(vertex: number): boolean {
    return point.fromArray(this.vertices, vertex * STRIDE + LAYOUT.normal[0]).dot(TO_SUN) > 0;
  }
}

export function buildMesh(build: (builder: MeshBuilder) => void): MeshBuilder {
  const builder = new MeshBuilder();
  build(builder);
  return builder;
}
