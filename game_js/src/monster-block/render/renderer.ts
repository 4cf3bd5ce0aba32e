import { type Camera, type Object3D, Vector2, WebGLRenderer } from "three";
import type { Character } from "#data";
import { type Level, Quality } from "../../shared/render/quality";
import { type Round, type RoundEvent, TICKS_PER_SECOND } from "../sim/types";
import { findBestMoment, stageMoment } from "./best-moment";
import { lightenShaders } from "./lighten-shaders";
import { probeWorld } from "./probe";
import { boxOf } from "./screen";
import type { Area, Frame, ModelOutcome, MomentRequest, RendererOptions, RendererStats } from "./types";
import { World } from "./world";

const BAKED_SHADOW_SIDES = { low: 512, auto: 1024, high: 1024 };

/** Draws the world on a canvas. Making one throws where there is no WebGL. */
export class GameRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly world = new World();
  private readonly quality: Quality;
  private round: Round | null = null;
  private fitted = "";
  private hasDrawn = false;
  private isWarm = false;
  /** Since the last frame: how much time has ticked, and how much of that the world has already played. */
  private ticked = 0;
  private played = 0;

  constructor(private readonly options: RendererOptions) {
    const { canvas, quality } = options;
    lightenShaders();
    this.renderer = new WebGLRenderer({
      canvas,
      antialias: quality !== "low",
      stencil: true,
      powerPreference: "high-performance",
    });
    this.renderer.shadowMap.enabled = quality !== "low";
    this.renderer.info.autoReset = false;
    this.quality = new Quality(quality);
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer.info.autoReset = false;
      this.world.city.bakedShadows.discard();
      this.isWarm = false;
    });
  }

  async showMonster(character: Character): Promise<ModelOutcome> {
    const outcome = await this.world.showMonster(character);
    this.isWarm = false;
    return outcome;
  }

  async showGhost(character: Character | null): Promise<void> {
    await this.world.showGhost(character);
    this.isWarm = false;
  }

  /** Shows this round's untouched city, with the monster idling in the foreground. */
  showHome(round: Round): void {
    this.round = round;
    this.world.begin("home", round);
  }

  /** The part of the canvas that the home or the result screen leaves free for the monster. */
  setFreeArea(free: Area): void {
    this.world.rig.free = free;
  }

  /** The boxes of the HUD and the controls. The monster and the pointers keep out of them in a round. */
  setCovered(areas: readonly Area[]): void {
    this.world.covered = areas.map(boxOf);
  }

  labelGhost(text: string): void {
    this.world.overlay.label.setText(text);
  }

  /** Shows a finished round again. */
  showResult(round: Round): void {
    this.round = round;
    this.world.begin("result", round);
  }

  startRound(round: Round): void {
    this.round = round;
    this.isWarm &&= this.world.monster.visible;
    this.world.reducedMotion = this.options.reducedMotion();
    this.world.begin("round", round);
    if (!this.isWarm) this.draw({ round, ghost: null, alpha: 1, seconds: 0 });
  }

  /** Call after every tick. */
  observe(round: Round, events: readonly RoundEvent[], ghost: Round | null): void {
    this.world.track(round, ghost);
    this.ticked += 1 / TICKS_PER_SECOND;
    if (events.length === 0) return;
    // An effect starts at its own tick, or a slow frame would age it past being seen.
    this.world.advance(round, this.ticked - this.played, 1);
    this.played = this.ticked;
    this.world.react(round, events);
  }

  draw({ round, ghost, alpha, seconds }: Frame): void {
    const { world } = this;
    const inRound = world.phase === "round";
    this.quality.record(seconds, inRound);
    this.fit(this.quality.level(inRound));
    world.reducedMotion = this.options.reducedMotion();
    world.ghost.visible = inRound && ghost !== null;
    world.advance(round, Math.max(0, seconds - this.played), alpha);
    this.ticked = this.played = 0;
    if (!this.hasDrawn) world.rig.advance(0, true);
    this.hasDrawn = world.monster.model !== null;
    if (!this.isWarm) this.warmUp();
    this.render(world.rig.camera);
  }

  /** The card's picture. It borrows the world between two frames, whatever is on show. */
  async bestMoment({ width, height, monster, replay }: MomentRequest): Promise<HTMLCanvasElement> {
    const { renderer, world } = this;
    const model = await world.loadMonster(monster);
    const moment = findBestMoment(replay());
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    const round = this.round as Round;
    world.borrow(model, round, () => {
      const camera = stageMoment(world, moment, new Vector2(width, height));
      renderer.setDrawingBufferSize(width, height, 1);
      this.render(camera);
      picture.getContext("2d")?.drawImage(renderer.domElement, 0, 0);
    });
    this.fitted = "";
    this.draw({ round, ghost: null, alpha: 1, seconds: 0 });
    return picture;
  }

  /** Of the last frame, with its shadow pass and whatever it baked. */
  stats(): RendererStats {
    const { render, memory, programs } = this.renderer.info;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      ...memory,
      programs: programs?.length ?? 0,
    };
  }

  /** Read-only measurements of the scene, for the page's debug interface. */
  probe(): Record<string, unknown> {
    const { shadows } = this.quality.level(this.world.phase === "round");
    const measured = probeWorld(this.world, this.round as Round, this.renderer);
    return { ...measured, pixelRatio: this.renderer.getPixelRatio(), shadows };
  }

  private render(camera: Camera): void {
    const { renderer, world } = this;
    renderer.info.reset();
    this.prepare(camera);
    renderer.render(world.scene, camera);
  }

  private prepare(camera: Camera): void {
    const { renderer, world } = this;
    const hasLive = this.quality.level(world.phase === "round").shadows > 0;
    world.city.prepare(renderer, camera, { bakedSide: BAKED_SHADOW_SIDES[this.options.quality], hasLive });
  }

  private fit({ pixelRatio, shadows }: Level): void {
    const { clientWidth, clientHeight } = this.options.canvas;
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    const ratio = Math.min(devicePixelRatio, pixelRatio);
    const wanted = [width, height, ratio, shadows].join();
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    this.renderer.setDrawingBufferSize(width, height, ratio);
    this.world.rig.resize(width, height);
    this.world.lights.setShadows(shadows);
  }

  /** Draws even what is hidden, into one pixel, so that no shader is left to compile in a round. */
  private warmUp(): void {
    const { renderer, world } = this;
    this.prepare(world.rig.camera);
    const hidden: Object3D[] = [];
    world.scene.traverse((part) => part.visible || hidden.push(part));
    for (const part of hidden) part.visible = true;
    const idleCasters: Object3D[] = [];
    world.scene.traverse((part) => part.customDepthMaterial && !part.castShadow && idleCasters.push(part));
    for (const part of idleCasters) part.castShadow = true;
    renderer.setScissor(0, 0, 1, 1);
    renderer.setScissorTest(true);
    renderer.render(world.scene, world.rig.camera);
    renderer.setScissorTest(false);
    for (const part of hidden) part.visible = false;
    for (const part of idleCasters) part.castShadow = false;
    this.isWarm = true;
  }
}
