import { Color, MeshLambertMaterial, Scene } from "three";
import { type Character, palette } from "#data";
import { Wardrobe } from "../../shared/character/loader";
import { clamp } from "../../shared/easing";
import { Lights } from "../../shared/render/lights";
import {
  createBow,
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
import { Actor, type Stance } from "./monster/monster-view";
import type { ModelOutcome } from "./types";
import { CAMERA_START, CAMERA_YAW } from "./view";

/** A little off the camera, which shows the face and the tail at once. */
const WAITING_YAW = CAMERA_YAW + 0.38;
export const WAITING: Stance = {
  ...HOME,
  heading: { x: Math.sin(WAITING_YAW), z: Math.cos(WAITING_YAW) },
  speed: 0,
};
const NO_TARGETS: Targets = { claw: null, grab: null, throw: null };
const BOW_TICKS = 60;
/** Longer than any effect lasts. */
export const SETTLING_SECONDS = 3;

/** Everything in the scene, and how it moves. It reads rounds and never changes them. */
export class World {
  readonly scene = new Scene();
  readonly lights = new Lights();
  readonly rig = new CameraRig();
  readonly city = new City();
  readonly monster = new Actor();
  readonly ghost = new Actor();
  readonly effects = new Effects(this.city, this.monster, this.rig);
  phase: "home" | "round" | "result" = "home";
  aim = NO_TARGETS;
  private readonly wardrobe = new Wardrobe();
  private readonly ghostSheet = new MeshLambertMaterial({
    color: palette.effects.ghost,
    emissive: palette.ui.teal,
    transparent: true,
  });
  private readonly ghostWardrobe = new Wardrobe(this.ghostSheet);
  private readonly wanted = { monster: 0, ghost: 0 };
  private chosen: Character | null = null;
  private bow: (ReturnType<typeof createBow> & { ticks: number }) | null = null;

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
    const figure = await this.wardrobe.figureOf(character);
    if (request !== this.wanted.monster) return "superseded";
    this.monster.wear(figure);
    this.monster.visible = true;
    if (request > 1 && !this.effects.calm) this.monster.spring(0.3, 0.8);
    return figure.kind;
  }

  async showGhost(character: Character | null): Promise<void> {
    const request = ++this.wanted.ghost;
    const figure = character && (await this.ghostWardrobe.figureOf(character));
    if (figure && request === this.wanted.ghost) this.ghost.wear(figure);
  }

  begin(phase: "home" | "round", round: Round): void {
    if (phase === "round" && this.chosen && !this.monster.visible) {
      this.monster.wear(this.wardrobe.standInFor(this.chosen));
      this.monster.visible = true;
    }
    this.phase = phase;
    this.bow = null;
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
    this.city.react(event, this.effects.calm);
    this.effects.react(event, round);
    if (event.kind !== "finish") return;
    this.phase = "result";
    this.bow = { ...createBow(round, quantiseStick(CAMERA_START.x, CAMERA_START.z)), ticks: 0 };
  }

  advance(round: Round, seconds: number, alpha: number): void {
    const { monster, rig, effects, phase } = this;
    this.takeBow(seconds);
    monster.advance(seconds, alpha);
    if (this.ghost.visible) this.ghost.advance(seconds, alpha);
    // Where the two overlap, the ghost gives way, so that players can always see themselves.
    this.ghostSheet.opacity = 0.55 * clamp(this.ghost.position.distanceTo(monster.position) / 4, 0.2);
    if (phase === "round") rig.follow(monster, round.monster.heading, round.monster.speed > 1, seconds);
    else if (phase === "home") rig.aimHome(monster);
    else rig.aimCloseUp(monster);
    rig.advance(seconds, effects.calm && phase !== "round");
    this.aim = phase === "round" ? targets(round) : NO_TARGETS;
    const shatter = effects.calm ? null : effects.shatter;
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

  private takeBow(seconds: number): void {
    const { bow } = this;
    if (!bow) return;
    const until = Math.min(BOW_TICKS, bow.ticks + seconds * TICKS_PER_SECOND);
    for (; bow.ticks < until; bow.ticks++) bow.step();
    this.monster.track({ ...bow.round.monster, speed: 0 });
  }
}
