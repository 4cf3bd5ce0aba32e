import { Group, Mesh, type Object3D, OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import { type CastMember, type ClipName, gripName, palette } from "#data/wizard-battle";
import { Animator, type ClipRoles } from "../../shared/character/animator";
import { createGltfLoader } from "../../shared/character/gltf";
import { applyShading } from "../../shared/character/shading";
import { LIT_FROM_YAW, Lights } from "../../shared/render/lights";
import { loadScripted } from "../files";
import type { Actor } from "./actor";

const CLIPS: ClipRoles<ClipName> = {
  rest: "idle",
  playback: {
    idle: { fadeSeconds: 0.25, followsRate: true },
    cast: { fadeSeconds: 0.08, once: true },
    hit: { fadeSeconds: 0.05, once: true },
    cheer: { fadeSeconds: 0.15 },
    defeat: { fadeSeconds: 0.1, once: true },
  },
};
/** As if the camera looked down a little. */
const TILT = 0.14;
const DEPTH = 10_000;

interface Figure {
  body?: { holder: Group; grip: Object3D | undefined; animator: Animator<ClipName> };
  shown?: { clip: ClipName; takes: number };
}

/** Draws the actors in 3D. One whose model has not come, or cannot be drawn, keeps its still picture. */
export class Models {
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera(0, 1, 0, -1, -DEPTH, DEPTH);
  private readonly figures = new Map<Actor, Figure>();
  private readonly renderer: WebGLRenderer;

  /** Undefined without WebGL. */
  static open(
    canvas: HTMLCanvasElement,
    base: string,
    signal: AbortSignal,
    onChange: () => void,
  ): Models | undefined {
    try {
      const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
      return context ? new Models(canvas, context, base, signal, onChange) : undefined;
    } catch {
      return undefined;
    }
  }

  private constructor(
    canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
    private readonly base: string,
    private readonly signal: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    const lights = new Lights(palette.light, 1);
    lights.rotation.y = -LIT_FROM_YAW;
    this.scene.add(lights);
    for (const type of ["webglcontextlost", "webglcontextrestored"])
      canvas.addEventListener(type, onChange, { signal });
    signal.addEventListener("abort", () => {
      for (const figure of this.figures.values()) this.discard(figure);
      this.renderer.dispose();
      if (!context.isContextLost()) this.renderer.forceContextLoss();
    });
  }

  shows(actor: Actor): boolean {
    return !this.context.isContextLost() && this.figures.get(actor)?.body !== undefined;
  }

  async load(actor: Actor, member: CastMember): Promise<void> {
    this.discard(this.figures.get(actor));
    const figure: Figure = {};
    this.figures.set(actor, figure);
    try {
      const packed = await loadScripted<string>(new URL(member.model, this.base).href, this.signal);
      const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
      const { scene, animations } = await createGltfLoader().parseAsync(bytes.buffer, "");
      if (this.signal.aborted || this.figures.get(actor) !== figure) return;
      applyShading(scene);
      const holder = new Group().add(scene);
      figure.body = {
        holder,
        grip: scene.getObjectByName(gripName),
        animator: new Animator(scene, animations, CLIPS),
      };
      this.scene.add(holder);
      this.onChange();
    } catch (error) {
      if (!this.signal.aborted) console.warn(`${member.model} did not load.`, error);
    }
  }

  resize(width: number, height: number, pixelRatio: number): void {
    Object.assign(this.camera, { right: width, bottom: -height }).updateProjectionMatrix();
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
  }

  /** `isStill`: every clip holds one pose. */
  advance(seconds: number, isStill: boolean): void {
    for (const [actor, figure] of this.figures) {
      if (!figure.body) continue;
      const { holder, grip, animator } = figure.body;
      const { clip, takes } = actor;
      if (figure.shown?.clip !== clip || figure.shown.takes !== takes) {
        animator.restart(clip);
        if (isStill) animator.advance(clip === "defeat" ? Number.MAX_SAFE_INTEGER : 0.3, 0);
      }
      figure.shown = { clip, takes };
      animator.advance(isStill ? 0 : seconds, 1 - 0.5 * actor.weariness);
      holder.position.set(
        actor.feet.x + actor.recoil,
        -actor.feet.y,
        actor.part === "boss" ? -actor.height : 0,
      );
      holder.rotation.set(TILT, actor.yaw, 0);
      holder.scale.setScalar(actor.height * actor.scale);
      const hand = grip?.getWorldPosition(new Vector3());
      actor.grip = hand && { x: hand.x, y: -hand.y };
    }
  }

  draw(): void {
    for (const [actor, { body }] of this.figures) {
      body?.holder.traverse((part) => {
        if (!(part instanceof Mesh) || !part.material.emissive) return;
        part.material.userData.glow ??= part.material.emissive.clone();
        part.material.emissive.copy(part.material.userData.glow).addScalar(actor.flash * 0.3);
      });
    }
    this.renderer.render(this.scene, this.camera);
  }

  private discard(figure: Figure | undefined): void {
    figure?.body?.holder.removeFromParent().traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const { geometry, material } = part;
      const skeleton = "skeleton" in part ? (part.skeleton as { dispose(): void }) : undefined;
      for (const held of [
        geometry,
        material,
        material.map,
        material.normalMap,
        material.emissiveMap,
        skeleton,
      ])
        held?.dispose();
    });
  }
}
