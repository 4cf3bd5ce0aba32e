import {
  type Color,
  DataTexture,
  FloatType,
  FrontSide,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MultiplyBlending,
  RGBAFormat,
  Vector3,
} from "three";
import type { ShadowUniforms } from "../shadows/sun-space";
import { DEPTH_ONLY_SHADER, FRAGMENT_SHADER, VERTEX_SHADER } from "./shaders";

/** Three rows of a matrix, a tint and an opacity, where it is pinned, and whether it is baked and was before. */
const TEXELS = 6;
const STRIDE = TEXELS * 4;
const TINT = 12;
const OPACITY = 15;
const PIN = 16;
const BAKED = 20;
/** In radians: the most that an upright part is turned. */
export const UPRIGHT_LEAN = 0.05;
const MULTIPLYING = {
  transparent: true,
  depthWrite: false,
  blending: MultiplyBlending,
  premultipliedAlpha: true,
};

export type Visibility = "hidden" | "clear" | "solid" | "faded";
/** A live shadow is drawn for every frame, and a baked one once. */
export type Casting = "none" | "baked" | "live";

interface Parts {
  has(part: number): boolean;
}

/**
 * Where each rigid part is, in a texture that the vertex shader reads. Hundreds of storeys, trees and
 * chunks can then move on their own within a few draw calls, also where multi-draw is missing.
 */
export class Poses {
  /** Rises whenever a part's `visibility`, `casting` or `isUpright` changes. */
  revision = 0;
  readonly materials;
  readonly texture: DataTexture;
  private readonly data: Float32Array;
  private readonly castings: Casting[] = [];
  private readonly visibilities: Visibility[] = [];

  /** The ground is below every caster, so its shadows are simpler to look up. */
  constructor(
    private readonly capacity: number,
    private readonly shadows: ShadowUniforms,
    readonly surface: "ground" | "standing" = "standing",
  ) {
    this.data = new Float32Array(capacity * STRIDE);
    this.texture = new DataTexture(this.data, TEXELS, capacity, RGBAFormat, FloatType);
    const paint = { vertexColors: true, shadowSide: FrontSide };
    const lit = { LIT: true, BY_PIXEL: true, GROUND: surface === "ground" };
    const live = { ...lit, LIVE: true };
    const byVertex = { LIT: true, LIVE: true };
    // Three.js draws them in this order.
    this.materials = {
      fine: this.posed(new MeshLambertMaterial(paint), byVertex),
      near: this.posed(new MeshLambertMaterial(paint), live),
      solid: this.posed(new MeshLambertMaterial(paint), lit),
      faded: this.posed(new MeshLambertMaterial({ ...paint, transparent: true }), byVertex),
      patch: this.posed(new MeshLambertMaterial({ ...paint, ...MULTIPLYING }), {
        ...live,
        GROUND: true,
        PATCH: true,
      }),
      unlit: this.posed(new MeshBasicMaterial({ ...paint, transparent: true, depthWrite: false })),
      mask: this.posed(new MeshBasicMaterial({ transparent: true, colorWrite: false })),
      shadow: this.posed(new MeshDepthMaterial({ colorWrite: false })),
    };
    this.clear();
  }

  /** Forgets every part but the one that never moves. */
  clear(): void {
    this.visibilities.length = this.castings.length = 0;
    this.place(this.reserve(), new Matrix4());
  }

  /** A new part, hidden until it is placed. */
  reserve(): number {
    const part = this.visibilities.push("hidden") - 1;
    if (part >= this.capacity) throw new RangeError(`The scene has more than ${this.capacity} parts.`);
    this.data
      .fill(0, part * STRIDE, (part + 1) * STRIDE)
      .fill(1, part * STRIDE + TINT, part * STRIDE + OPACITY);
    this.revision++;
    return part;
  }

  visibility(part: number): Visibility {
    return this.visibilities[part] ?? "hidden";
  }

  place(part: number, { elements }: Matrix4, opacity = 1): void {
    const [start, wasUpright] = [part * STRIDE, this.isUpright(part)];
    for (let i = 0; i < TINT; i++) this.data[start + i] = elements[(i % 4) * 4 + (i >> 2)] as number;
    if (this.isUpright(part) !== wasUpright) this.revision++;
    this.data[start + OPACITY] = opacity;
    this.show(part, opacity === 0 ? "clear" : opacity < 1 ? "faded" : "solid");
  }

  /** Only a pinned part can be, so a tumbling car has nothing listed again. */
  isUpright(part: number): boolean {
    if (!this.isPinned(part)) return false;
    const at = (row: number, column: number) => this.data[part * STRIDE + 4 * row + column] as number;
    return Math.hypot(at(0, 1), at(2, 1), at(2, 0)) < UPRIGHT_LEAN * Math.min(at(0, 0), at(1, 1));
  }

  casting(part: number): Casting {
    return this.castings[part] ?? "none";
  }

  cast(part: number, casting: Casting): void {
    if (this.casting(part) !== casting) this.revision++;
    this.castings[part] = casting;
  }

  /** Says where a part rests, upright. It may sway there, and is left out when that place is out of view. */
  pin(part: number, { x, y, z }: Vector3): void {
    this.data.set([x, y, z, 1], part * STRIDE + PIN);
  }

  isPinned(part: number): boolean {
    return this.data[part * STRIDE + PIN + 3] === 1;
  }

  /** Where it is pinned, or else where it is. */
  restingPose(part: number): Matrix4 {
    const start = part * STRIDE;
    if (this.isPinned(part))
      return new Matrix4().setPosition(new Vector3().fromArray(this.data, start + PIN));
    return new Matrix4().fromArray([...this.data.subarray(start, start + TINT), 0, 0, 0, 1]).transpose();
  }

  markBaked(now: Parts, before: Parts): void {
    for (const part of this.visibilities.keys())
      this.data.set([Number(now.has(part)), Number(before.has(part))], part * STRIDE + BAKED);
    this.texture.needsUpdate = true;
    this.revision++;
  }

  isMarkedBaked(part: number): boolean {
    return this.data[part * STRIDE + BAKED] === 1 || this.data[part * STRIDE + BAKED + 1] === 1;
  }

  /** Multiplies the part's paint. */
  tint(part: number, tint: Color): void {
    tint.toArray(this.data, part * STRIDE + TINT);
    this.texture.needsUpdate = true;
  }

  hide(part: number): void {
    if (this.visibility(part) === "hidden") return;
    // Instances cannot be left out of a draw, so they shrink to nothing.
    this.data.fill(0, part * STRIDE, part * STRIDE + TINT);
    this.show(part, "hidden");
  }

  private show(part: number, visibility: Visibility): void {
    if (this.visibilities[part] !== visibility) this.revision++;
    this.visibilities[part] = visibility;
    this.texture.needsUpdate = true;
  }

  private posed<M extends Material>(material: M, defines: Record<string, boolean> = {}): M {
    material.defines = { ...defines, TRANSLUCENT: material.transparent };
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.shadows, { poses: { value: this.texture } });
      shader.vertexShader = VERTEX_SHADER;
      shader.fragmentShader = material.colorWrite ? FRAGMENT_SHADER : DEPTH_ONLY_SHADER;
    };
    material.customProgramCacheKey = () => `posed ${material.colorWrite}`;
    return material;
  }
}
