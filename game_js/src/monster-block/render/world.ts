import { type Box2, Color, MeshLambertMaterial, Scene } from "three";
import { type Character, palette, tuning } from "#data";
import { clamp } from "../../shared/deterministic/clamp";
import { Lights } from "../../shared/render/lights";
import {
  createTurnInPlace,
  quantiseStick,
  type Round,
  type RoundEvent,
  TICKS_PER_SECOND,
  targets,
  throwLine,
} from "../sim";
import { ticksIn } from "../sim/ticks";
import { CameraRig } from "./camera";
import { City } from "./city/city";
import { HOME } from "./city/layout";
import { Effects } from "./effects/effects";
import { NO_AIM } from "./effects/markers";
import { litByVertex } from "./geometry/lit-by-vertex";
import { createMonsterLoader, type MonsterModel } from "./monster/loader";
import { type MonsterPose, MonsterView } from "./monster/monster-view";
import { Overlay } from "./overlay/overlay";
import { addScores } from "./overlay/scores";
import { BEHIND_MONSTER } from "./stencil";
import type { ModelOutcome } from "./types";
import { CAMERA_START, CAMERA_YAW } from "./view";

/** A little off the camera, which shows the face and the tail at once. */
const WAITING_YAW = CAMERA_YAW + 0.38;
export const WAITING: MonsterPose = {
  ...HOME,
  heading: { x: Math.sin(WAITING_YAW), z: Math.cos(WAITING_YAW) },
  speed: 0,
};
const FINAL_TURN_TICKS = 60;
/** Longer than any effect lasts. */
const SETTLING_SECONDS = 3;

export type Phase = "home" | "round" | "result";

/** Everything in the scene, and how it moves. It reads rounds and never changes them. */
export class World {
  readonly scene = new Scene();
  readonly lights = new Lights(palette.light, tuning.city.platform);
  readonly rig = new CameraRig();
  readonly city = new City();
  readonly monster = new MonsterView("player");
  readonly ghost = new MonsterView("ghost");
  readonly effects = new Effects(this.city, this.monster, this.rig);
  readonly overlay = new Overlay(this.city, this.monster, this.ghost);
  phase: Phase = "home";
  aim = NO_AIM;
  /** By the HUD, in a round. */
  covered: readonly Box2[] = [];
  private readonly loader = createMonsterLoader();
  private readonly ghostMaterial = litByVertex(
    new MeshLambertMaterial({
      color: palette.effects.ghost,
      emissive: palette.ui.teal,
      transparent: true,
      ...BEHIND_MONSTER,
    }),
  );
  private readonly ghostLoader = createMonsterLoader(this.ghostMaterial);
  private readonly wanted = { monster: 0, ghost: 0 };
  private isNewShot = true;
  private chosen: Character | null = null;
  private finalTurn: (ReturnType<typeof createTurnInPlace> & { ticks: number }) | null = null;

  constructor() {
    this.scene.background = new Color(palette.scene.backdrop);
    this.ghost.visible = false;
    this.scene.add(this.lights, this.city, this.monster, this.ghost, this.effects, this.overlay);
  }

  set reducedMotion(isReduced: boolean) {
    for (const part of [this.effects, this.monster, this.ghost]) part.reducedMotion = isReduced;
  }

  loadMonster(character: Character): Promise<MonsterModel> {
    return this.loader.load(character);
  }

  async showMonster(character: Character): Promise<ModelOutcome> {
    const request = ++this.wanted.monster;
    this.chosen = character;
    // The last monster must not stand there under the new one's name.
    this.monster.visible = false;
    const model = await this.loadMonster(character);
    if (request !== this.wanted.monster) return "superseded";
    this.monster.setModel(model);
    this.monster.visible = true;
    if (request > 1) this.monster.spring(0.3, 0.8);
    return model.kind;
  }

  async showGhost(character: Character | null): Promise<void> {
    const request = ++this.wanted.ghost;
    const model = character && (await this.ghostLoader.load(character));
    if (model && request === this.wanted.ghost) this.ghost.setModel(model);
  }

  /** Shows a round as it stands, with nothing in motion. */
  begin(phase: Phase, round: Round): void {
    if (phase === "round" && this.chosen && !this.monster.visible) {
      this.monster.setModel(this.loader.placeholderFor(this.chosen));
      this.monster.visible = true;
    }
    this.phase = phase;
    this.finalTurn = null;
    this.city.show(round);
    this.monster.enter(phase === "home" ? WAITING : round.monster);
    this.ghost.enter(round.monster);
    if (phase === "result") this.finish(round);
    this.turnToCamera(SETTLING_SECONDS);
    this.monster.advance(0, 1);
    const { monster, rig } = this;
    const settled = { tick: round.tick + SETTLING_SECONDS * TICKS_PER_SECOND, seconds: SETTLING_SECONDS };
    // From straight above nothing hides the monster, so every building starts whole.
    this.city.update({
      ...settled,
      round,
      monster,
      eye: monster.position.clone().setY(rig.camera.far),
      shatter: null,
    });
    this.effects.advance(SETTLING_SECONDS, round, NO_AIM);
    this.overlay.scores.live = [];
    rig.calm();
    this.isNewShot = true;
  }

  /** Lends the scene with another monster in it, then shows this round again. */
  borrow(model: MonsterModel, round: Round, use: () => void): void {
    const { monster, phase } = this;
    const { model: shown, visible } = monster;
    monster.setModel(model);
    monster.visible = true;
    this.ghost.visible = false;
    // A still picture has no motion to reduce.
    this.reducedMotion = false;
    try {
      use();
    } finally {
      if (shown) monster.setModel(shown);
      this.begin(phase, round);
      monster.visible = visible;
    }
  }

  track(round: Round, ghost: Round | null): void {
    this.monster.track(round.monster);
    if (!ghost) return;
    this.ghost.track(ghost.monster);
    const { clawCooldown } = ghost.monster;
    if (!ghost.ending && clawCooldown === ticksIn(ghost.tuning.claw.interval)) {
      this.ghost.react({ kind: "claw", building: null, at: ghost.monster });
    }
  }

  /** To all the events of one tick. */
  react(round: Round, events: readonly RoundEvent[]): void {
    const { monster } = this;
    for (const event of events) {
      monster.react(event);
      this.city.react(event, this.effects.reducedMotion);
      this.effects.react(event, round);
      if (event.kind === "finish") this.finish(round);
    }
    addScores(this.overlay.scores, round, events, monster.middle.clone().setY(monster.height + 1.8));
  }

  advance(round: Round, seconds: number, alpha: number): void {
    const { monster, rig, effects, phase } = this;
    const { reducedMotion } = effects;
    rig.screen.covered = phase === "round" ? this.covered : [];
    this.turnToCamera(seconds);
    monster.advance(seconds, alpha);
    if (this.ghost.visible) this.ghost.advance(seconds, alpha);
    // Where the two overlap, the ghost gives way, so that players can always see themselves.
    this.ghostMaterial.opacity = 0.55 * clamp(this.ghost.position.distanceTo(monster.position) / 4, 0.2);
    if (phase === "round")
      rig.follow(monster, round.monster.heading, round.monster.speed > 1 && !reducedMotion, seconds);
    else if (phase === "home") rig.aimHome(monster);
    else rig.aimCloseUp(monster);
    rig.advance(seconds, reducedMotion && (phase !== "round" || this.isNewShot));
    this.isNewShot = false;
    this.aim = phase === "round" ? { ...targets(round), line: throwLine(round) } : NO_AIM;
    const shatter = reducedMotion ? null : effects.shatter;
    this.city.update({
      round,
      tick: round.tick - 1 + alpha,
      seconds,
      monster,
      eye: rig.camera.position,
      shatter,
    });
    effects.advance(seconds, round, this.aim);
    const playing = phase === "round" ? round : null;
    this.overlay.advance({ screen: rig.screen, round: playing, aim: this.aim, seconds, reducedMotion });
  }

  private finish(round: Round): void {
    this.phase = "result";
    this.finalTurn = { ...createTurnInPlace(round, quantiseStick(CAMERA_START.x, CAMERA_START.z)), ticks: 0 };
  }

  private turnToCamera(seconds: number): void {
    const { finalTurn } = this;
    if (!finalTurn) return;
    const until = Math.min(FINAL_TURN_TICKS, finalTurn.ticks + seconds * TICKS_PER_SECOND);
    for (; finalTurn.ticks < until; finalTurn.ticks++) finalTurn.step();
    this.monster.track({ ...finalTurn.round.monster, speed: 0 });
  }
}
