import {
  BackSide,
  Box2,
  BufferAttribute,
  BufferGeometry,
  Camera,
  CustomBlending,
  MaxEquation,
  Mesh,
  NearestFilter,
  NoBlending,
  type Object3D,
  RGFormat,
  Scene,
  ShaderMaterial,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { clamp } from "../../../shared/deterministic/clamp";
import type { PartMeshes } from "../geometry/part-meshes";
import type { Poses } from "../geometry/poses";
import { HEIGHTS, SOFTENING } from "./bake-shaders";
import { type ShadowUniforms, shadowOnMap } from "./sun-space";

/** About as long as a building takes to fall. */
const FADING_SECONDS = 0.5;
/** In texels of the map: how far softening reaches. */
const BLUR = 3;
/** The stand-off, times the map's side. */
const STAND_OFF = 70;
const WHOLE = new Box2(new Vector2(0, 0), new Vector2(1, 1));

/** The soft shadows of what stands still. Only the area in which a caster has come or gone is drawn again. */
export class BakedShadows {
  private readonly heights = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly map = new WebGLRenderTarget(1, 1, { depthBuffer: false, count: 2 });
  private readonly casters = new Scene();
  private readonly softening: Mesh;
  private readonly camera = new Camera();
  /** Where the shadow of each baked part falls. */
  private areas = new Map<number, Box2>();
  private readonly outdated = WHOLE.clone();
  private sinceChange = FADING_SECONDS;
  private revision = -1;

  constructor(
    private readonly uniforms: ShadowUniforms,
    private readonly poses: Poses,
    private readonly meshes: readonly PartMeshes[],
  ) {
    const [walls, ground] = this.map.textures as [Texture, Texture];
    walls.format = RGFormat;
    uniforms.bakedWalls.value = walls;
    uniforms.bakedGround.value = ground;
    const highest = new ShaderMaterial({
      ...HEIGHTS,
      uniforms: { ...uniforms, poses: { value: poses.texture } },
      // The map is a mirror image of what the sun sees.
      side: BackSide,
      blending: CustomBlending,
      blendEquation: MaxEquation,
    });
    this.casters.add(...meshes.map((each) => each.bakingMesh(highest)));
    const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
    this.softening = new Mesh(
      new BufferGeometry().setAttribute("position", corners),
      new ShaderMaterial({
        ...SOFTENING,
        uniforms: { heights: { value: this.heights.texture } },
        blending: NoBlending,
      }),
    );
    this.softening.frustumCulled = false;
  }

  /** For a new city, whose tallest thing is this high. */
  reset(height: number): void {
    this.uniforms.bakedHeight.value = height;
    this.areas.clear();
    this.revision = -1;
    this.discard();
  }

  /** Has the whole map drawn again. */
  discard(): void {
    this.outdated.copy(WHOLE);
  }

  /** Call once the parts are posed. A shadow that has come or gone fades in or out, unless `atOnce`. */
  update(seconds: number, atOnce: boolean): void {
    this.sinceChange += seconds;
    if (this.revision !== this.poses.revision) this.noteChanges();
    if (atOnce) this.sinceChange = FADING_SECONDS;
    this.uniforms.lingering.value = 1 - clamp(this.sinceChange / FADING_SECONDS);
  }

  /** Brings the map up to date, at this many texels a side. */
  draw(renderer: WebGLRenderer, side: number): void {
    if (side !== this.map.width) {
      this.map.setSize(side, side);
      this.heights.setSize(2 * side, 2 * side);
      this.uniforms.standOff.value = STAND_OFF / side;
      this.discard();
    }
    if (this.outdated.isEmpty()) return;
    this.drawOutdated(renderer, this.heights, this.casters);
    this.drawOutdated(renderer, this.map, this.softening);
    renderer.setRenderTarget(null);
    this.outdated.makeEmpty();
  }

  private drawOutdated(renderer: WebGLRenderer, target: WebGLRenderTarget, what: Object3D): void {
    // Both maps keep their contents, so the softening may read beyond what was drawn.
    const area = this.outdated.clone().expandByScalar(BLUR / this.map.width);
    const [from, to] = [area.min, area.max].map((corner) =>
      corner.clampScalar(0, 1).multiplyScalar(target.width).round(),
    ) as [Vector2, Vector2];
    target.scissor.set(from.x, from.y, to.x - from.x, to.y - from.y);
    target.scissorTest = true;
    renderer.setRenderTarget(target);
    renderer.render(what, this.camera);
  }

  private noteChanges(): void {
    const [before, now] = [this.areas, new Map<number, Box2>()];
    const changed = new Box2();
    for (const meshes of this.meshes) {
      for (const [part, bounds] of meshes.casters("baked")) {
        const area = shadowOnMap(bounds).union(now.get(part) ?? new Box2());
        now.set(part, area);
        if (!before.has(part)) changed.union(area);
      }
    }
    for (const [part, area] of before) if (!now.has(part)) changed.union(area);
    if (!changed.isEmpty()) {
      this.poses.markBaked(now, before);
      this.areas = now;
      this.outdated.union(changed);
      this.sinceChange = 0;
      this.uniforms.changedArea.value.set(changed.min.x, changed.min.y, changed.max.x, changed.max.y);
    }
    this.revision = this.poses.revision;
  }
}
