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
  RGBAFormat,
} from "three";
import { DEPTH_ONLY_SHADER, FRAGMENT_SHADER, VERTEX_SHADER } from "./shaders";

/** Three rows of a matrix, then a tint and an opacity. */
const TEXELS = 4;
const STRIDE = TEXELS * 4;
const TINT = 12;
const OPACITY = 15;

/** A part that is placed with no opacity still has its shadow. */
export type Visibility = "hidden" | "shadow" | "solid" | "faded";

/**
 * Where each rigid part is, in a texture that the vertex shader reads. Hundreds of storeys, trees and
 * chunks can then move on their own within a few draw calls, also where multi-draw is missing.
 */
export class Poses {
  /** Rises whenever a part's `visibility` changes. */
  revision = 0;
  readonly materials;
  private readonly data: Float32Array;
  private readonly texture: DataTexture;
  private readonly visibilities: Visibility[] = [];

  /** Softening takes a second lookup for every pixel, and shows only on broad surfaces. */
  constructor(
    private readonly capacity: number,
    { softShadows = false } = {},
  ) {
    this.data = new Float32Array(capacity * STRIDE);
    this.texture = new DataTexture(this.data, TEXELS, capacity, RGBAFormat, FloatType);
    const paint = { vertexColors: true, shadowSide: FrontSide };
    const lit = { LIT: true, SOFT_SHADOWS: softShadows };
    this.materials = {
      solid: this.posed(new MeshLambertMaterial(paint), lit),
      faded: this.posed(new MeshLambertMaterial({ ...paint, transparent: true }), lit),
      unlit: this.posed(new MeshBasicMaterial({ ...paint, transparent: true, depthWrite: false })),
      mask: this.posed(new MeshBasicMaterial({ transparent: true, colorWrite: false })),
      shadow: this.posed(new MeshDepthMaterial({ colorWrite: false })),
    };
    this.clear();
  }

  /** Forgets every part but the one that never moves. */
  clear(): void {
    this.visibilities.length = 0;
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
    const start = part * STRIDE;
    for (let i = 0; i < TINT; i++) this.data[start + i] = elements[(i % 4) * 4 + (i >> 2)] as number;
    this.data[start + OPACITY] = opacity;
    this.show(part, opacity === 0 ? "shadow" : opacity < 1 ? "faded" : "solid");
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
    material.defines = defines;
    material.onBeforeCompile = (shader) => {
      shader.uniforms.poses = { value: this.texture };
      shader.vertexShader = VERTEX_SHADER;
      shader.fragmentShader = material.colorWrite ? FRAGMENT_SHADER : DEPTH_ONLY_SHADER;
    };
    material.customProgramCacheKey = () => `posed ${material.colorWrite}`;
    return material;
  }
}
