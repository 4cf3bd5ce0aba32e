import { Color, MeshLambertMaterial, Scene } from "three";
import { type Character, palette, tuning } from "#data";
import { clamp } from "../../shared/deterministic/clamp";
import { Lights } from "../../shared/render/lights";
import {
  createTurnInPlace,
  quantiseStick,
  type Round,
  type RoundEvent,
  type Targets,
  TICKS_PER_SECOND,
  targets,
} from "../sim";
import { ticksIn } from "../sim/ticks";
import { CameraRig } from "./camera";
import { City } from "./city/city";
import { HOME } from "./city/layout";
import { Effects } from "./effects/effects";
import { createMonsterLoader } from "./monster/loader";
import { type MonsterPose, MonsterView } from "./monster/monster-view";
import type { Area, ModelOutcome } from "./types";
import { CAMERA_START, CAMERA_YAW } from "./view";

/** A little off the camera, which shows the face and the tail at once. */
const WAITING_YAW = CAMERA_YAW + 0.38;
export const WAITING: MonsterPose = {
  ...HOME,
  heading: { x: Math.sin(WAITING_YAW), z: Math.cos(WAITING_YAW) },
  speed: 0,
};
const NO_TARGETS: Targets = { claw: null, grab: null, throw: null };
const FINAL_TURN_TICKS = 60;
/** Longer than any effect lasts. */
export const SETTLING_SECONDS = 3;

/** Everything in the scene, and how it moves. It reads rounds and never changes them. */
export class World {
  readonly scene = new Scene();
  readonly lights = new Lights(palette.light, tuning.city.platform);
  readonly rig = new CameraRig();
  readonly city = new City();
  readonly monster = new MonsterView();
  readonly ghost = new MonsterView();
  readonly effects = new Effects(this.city, this.monster, this.rig);
  phase: "home" | "round" | "result" = "home";
  aim = NO_TARGETS;
  covered: readonly Area[] = [];
  ghostLabel = "";
  private readonly loader = createMonsterLoader();
  private readonly ghostMaterial = new MeshLambertMaterial({
    color: palette.effects.ghost,
    emissive: palette.ui.teal,
    transparent: true,
  });
  private readonly ghostLoader = createMonsterLoader(this.ghostMaterial);
  private readonly wanted = { monster: 0, ghost: 0 };
  private chosen: Character | null = null;
  private finalTurn: (ReturnType<typeof createTurnInPlace> & { ticks: number }) | null = null;

  constructor() {
    this.scene.background = new Color(palette.scene.backdrop);
    this.ghost.visible = false;
    this.scene.add(this.lights, this.city, this.monster, this.ghost, this.effects);
  }

  async showMonster(character: Character): Promise<ModelOutcome> {
    const request = ++this.wanted.monster;
    this.chosen = character;
    // The last monster must not stand there under the new one's name.
    this.monster.visible = false;
    const model = await this.loader.load(character);
    if (request !== this.wanted.monster) return "superseded";
    this.monster.setModel(model);
    this.monster.visible = true;
    if (request > 1 && !this.effects.reducedMotion) this.monster.spring(0.3, 0.8);
    return model.kind;
  }

  async showGhost(character: Character | null): Promise<void> {
    const request = ++this.wanted.ghost;
    const model = character && (await this.ghostLoader.load(character));
    if (model && request === this.wanted.ghost) this.ghost.setModel(model);
  }

  begin(phase: "home" | "round", round: Round): void {
    if (phase === "round" && this.chosen && !this.monster.visible) {
      this.monster.setModel(this.loader.placeholderFor(this.chosen));
      this.monster.visible = true;
    }
    this.phase = phase;
    this.finalTurn = null;
    this.city.show(round);
    this.monster.enter(phase === "home" ? WAITING : round.monster);
    this.ghost.enter(round.monster);
    this.effects.advance(SETTLING_SECONDS, round, NO_TARGETS);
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

  react(round: Round, event: RoundEvent): void {
    this.monster.react(event);
    this.city.react(event, this.effects.reducedMotion);
    this.effects.react(event, round);
    if (event.kind !== "finish") return;
    this.phase = "result";
    this.finalTurn = { ...createTurnInPlace(round, quantiseStick(CAMERA_START.x, CAMERA_START.z)), ticks: 0 };
  }

  advance(round: Round, seconds: number, alpha: number): void {
    const { monster, rig, effects, phase } = this;
    this.turnToCamera(seconds);
    monster.advance(seconds, alpha);
    if (this.ghost.visible) this.ghost.advance(seconds, alpha);
    // Where the two overlap, the ghost gives way, so that players can always see themselves.
    this.ghostMaterial.opacity = 0.55 * clamp(this.ghost.position.distanceTo(monster.position) / 4, 0.2);
    if (phase === "round") rig.follow(monster, round.monster.heading, round.monster.speed > 1, seconds);
    else if (phase === "home") rig.aimHome(monster);
    else rig.aimCloseUp(monster);
    rig.advance(seconds, effects.reducedMotion && phase !== "round");
    this.aim = phase === "round" ? targets(round) : NO_TARGETS;
    const shatter = effects.reducedMotion ? null : effects.shatter;
    this.city.update({
      round,
      tick: round.tick - 1 + alpha,
      seconds,
      monster,
      eye: rig.camera.position,
      shatter,
    });
    effects.advance(seconds, round, this.aim);
  }

  private turnToCamera(seconds: number): void {
    const { finalTurn } = this;
    if (!finalTurn) return;
    const until = Math.min(FINAL_TURN_TICKS, finalTurn.ticks + seconds * TICKS_PER_SECOND);
    for (; finalTurn.ticks < until; finalTurn.ticks++) finalTurn.step();
    this.monster.track({ ...finalTurn.round.monster, speed: 0 });
  }
}
