import { Color, Matrix4, Quaternion, Vector3 } from "three";
import { clamp } from "../../../shared/deterministic/clamp";
import { dampedSpring, easeOut, lerp } from "../../../shared/easing";
import { effectsRandom } from "../../../shared/seeded-random";
import type { Building, Point } from "../../sim/types";
import type { Poses } from "../geometry/poses";
import { softShadow } from "../geometry/shapes";
import { BuildingContext, type CityBuilders } from "./building-context";
import { buildOutline, Cutaway, type Sight } from "./cutaway";
import { buildDamageMark, buildRubble } from "./damage";
import type { Design } from "./designs";
import { PAVEMENT } from "./layout";
import { buildRoof } from "./roofs";
import { buildLid, buildStorey } from "./storeys";

/** Toys fall faster than buildings do. */
const GRAVITY = 42;
/** A felled building hangs for an instant, which is what makes the blow read as heavy. */
const HANG = 0.07;
const SINKING = 0.35;
const CUTTING_SECONDS = 0.1;
/** Only what is translucent is drawn behind the monster, which is where a falling storey belongs. */
const NEARLY_SOLID = 0.999;
const UP = new Vector3(0, 1, 0);

/** A storey or the roof. */
interface Piece {
  part: number;
  lid: number | null;
  outline: number | null;
  opacity: number;
  damageMark: number | null;
  /** The share of the building's health that is gone when the damage mark shows. */
  damagedAt: number;
  height: number;
  /** Which way damage knocks it out of line, and how it tumbles: each from −1 to 1. */
  twist: number;
  slide: number;
  landed: boolean;
}

export type Shatter = (at: Vector3, view: BuildingView, isRoof: boolean) => void;

const [position, axis, scale] = [new Vector3(), new Vector3(), new Vector3()];
const [tilt, yaw] = [new Quaternion(), new Quaternion()];
const matrix = new Matrix4();
const tint = new Color();

/** One building on show: its recoil, damage and collapse. */
export class BuildingView {
  /** The height of the highest thing on its roof. */
  readonly top: number;
  private readonly cutaway: Cutaway;
  private readonly pieces: Piece[];
  private readonly rubble: number;
  private readonly push = new Vector3(0, 0, -1);
  private force = 0;
  private fling = 1;
  private sinceHit = Number.POSITIVE_INFINITY;
  private harm = 0;

  constructor(
    readonly design: Design,
    city: CityBuilders,
    private readonly poses: Poses,
  ) {
    const context = new BuildingContext(design, city);
    const { floors, height, maxHealth } = design.building;
    const damageOrder = context.random.shuffled(Array.from({ length: floors - 1 }, (_, index) => index + 1));
    this.pieces = Array.from({ length: floors + 1 }, (_, floor) => ({
      part: floor < floors ? buildStorey(context, floor) : buildRoof(context),
      lid: floor < floors ? buildLid(context, floor) : null,
      outline: floor < floors ? buildOutline(context, floor) : null,
      opacity: 1,
      damageMark: floor < floors ? buildDamageMark(context) : null,
      damagedAt: ((floor === 0 ? floors - 1 : damageOrder.indexOf(floor)) + 0.5) / maxHealth,
      height: floor * context.storey,
      twist: (floor % 2 ? 1 : -1) * context.random.between(0.4, 1),
      slide: context.random.within(1),
      landed: false,
    }));
    this.rubble = buildRubble(context);
    const { x, z } = design.building;
    for (const { part, lid, damageMark, height } of this.pieces)
      for (const each of [part, lid ?? part, damageMark ?? part])
        poses.pin(each, position.set(x, PAVEMENT + height, z));
    poses.pin(this.rubble, position.set(x, PAVEMENT, z));
    city.decor.part(0).baked(softShadow(context.width, context.depth, 0.9, 0.42, false), [x, PAVEMENT, z]);
    const roof = (this.pieces[floors] as Piece).part;
    const tops = [city.building, city.tripo].map(({ parts }) => parts.get(roof)?.bounds.max.y ?? 0);
    this.top = PAVEMENT + height + Math.max(...tops);
    this.cutaway = new Cutaway(design, this.top);
  }

  get look(): "standing" | "falling" | "rubble" {
    if (this.harm < 1) return "standing";
    return this.pieces.every(({ landed }) => landed) ? "rubble" : "falling";
  }

  get isCutAway(): boolean {
    return Number.isFinite(this.cutaway.from);
  }

  /** Of its roof. */
  get opacity(): number {
    return (this.pieces[this.pieces.length - 1] as Piece).opacity;
  }

  reset(): void {
    this.sinceHit = Number.POSITIVE_INFINITY;
    this.cutaway.from = Number.POSITIVE_INFINITY;
    for (const piece of this.pieces) Object.assign(piece, { landed: false, opacity: 1 });
  }

  /** Takes it out of the picture until it is reset. */
  conceal(): void {
    for (const piece of this.pieces) this.show(Object.assign(piece, { landed: true }));
  }

  /** `fling` multiplies how far the storeys fly, if it falls. */
  strike(from: Point, damage: number, fling = 1): void {
    this.fling = fling;
    const { x, z } = this.design.building;
    this.push.set(x - from.x, 0, z - from.z).normalize();
    this.force = Math.sqrt(damage);
    this.sinceHit = 0;
  }

  /** With no `shatter`, as for reduced motion, it neither recoils nor tumbles, and sinks when it falls. */
  update(building: Building, seconds: number, sight: Sight, shatter: Shatter | null): void {
    this.sinceHit += seconds;
    this.harm = 1 - building.health / building.maxHealth;
    const standing = building.health > 0;
    if (this.look !== "rubble") this.cutaway.update(sight, seconds);
    tint.setScalar(1 + (shatter ? 1.3 : 0.4) * (1 - clamp(this.sinceHit / 0.16)) ** 2);
    for (const [floor, piece] of this.pieces.entries()) {
      if (piece.landed) continue;
      const inTheWay = floor >= this.cutaway.from;
      const faded = clamp(piece.opacity + (inTheWay ? -seconds : seconds) / CUTTING_SECONDS);
      piece.opacity = standing ? faded : inTheWay ? NEARLY_SOLID : 1;
      this.stand(piece, building, shatter ? this.force : 0);
      if (!standing) this.drop(piece, building, shatter);
      this.show(piece);
    }
    const heaped = standing ? 0 : easeOut((this.sinceHit - HANG) / 0.6);
    matrix
      .makeScale(lerp(0.7, 1, heaped), heaped, lerp(0.7, 1, heaped))
      .setPosition(building.x, PAVEMENT, building.z);
    if (heaped > 0) this.poses.place(this.rubble, matrix);
    else this.poses.hide(this.rubble);
    this.poses.cast(this.rubble, standing ? "none" : "baked");
  }

  private stand({ height, twist, slide }: Piece, { x, z }: Building, force: number): void {
    const recoil = dampedSpring(this.sinceHit, 3.4, 9) * force;
    // The blow travels up the stack, so the storeys chatter against each other.
    const hop = Math.sin(clamp(this.sinceHit / 0.2) * Math.PI) * force * 0.035;
    const askew = height > 0 ? Math.min(this.harm, 0.85) : 0;
    position.set(x + slide * askew * 0.14, PAVEMENT + height * (1 + hop), z - slide * askew * 0.1);
    position.addScaledVector(this.push, recoil * (0.1 + height * 0.075));
    tilt.setFromAxisAngle(axis.crossVectors(UP, this.push), recoil * 0.05);
    yaw.setFromAxisAngle(UP, twist * (askew * 0.11 + recoil * 0.03));
    scale.setScalar(1);
  }

  private drop(piece: Piece, { floors, height }: Building, shatter: Shatter | null): void {
    const share = piece.height / height;
    if (!shatter) {
      const left = 1 - clamp(this.sinceHit / SINKING);
      position.y *= left;
      scale.y = left;
      piece.landed = left === 0;
      return;
    }
    const time = Math.max(0, Math.min(this.sinceHit, 2) - HANG);
    const leap = share > 0 ? 3 + 5 * share * this.fling : 0;
    position.y += leap * time - (GRAVITY / 2) * time * time;
    position.addScaledVector(this.push, share * time * 2.4 * this.fling);
    position.x += piece.slide * time * share;
    tilt.setFromAxisAngle(axis, time * this.fling * (share * 0.75 + piece.slide * 0.35));
    yaw.setFromAxisAngle(UP, piece.twist * (time * this.fling * 0.7 + 0.09));
    const crushed = clamp((PAVEMENT - position.y) / (height / floors) + (share === 0 ? time * 9 : 0));
    position.y = Math.max(position.y, PAVEMENT);
    scale.set(1 + crushed * 0.3, 1 - crushed, 1 + crushed * 0.3);
    piece.landed = crushed > 0.55;
    if (piece.landed)
      shatter(position.setY(PAVEMENT + effectsRandom.between(0.3, 0.8)), this, piece.damageMark === null);
  }

  private show({ part, lid, outline, opacity, damageMark, damagedAt, landed }: Piece): void {
    matrix.compose(position, tilt.multiply(yaw), scale);
    if (landed) this.poses.hide(part);
    else this.poses.place(part, matrix, opacity);
    this.poses.tint(part, tint);
    this.poses.cast(part, landed || this.harm === 1 ? "none" : "baked");
    if (lid === null || damageMark === null || outline === null) return;
    if (landed || (this.harm === 0 && this.opacity === 1 && !this.isCutAway)) this.poses.hide(lid);
    else this.poses.place(lid, matrix, opacity);
    this.poses.tint(lid, tint);
    if (landed || opacity > 0.7) this.poses.hide(outline);
    else this.poses.place(outline, matrix);
    if (landed || this.harm < damagedAt) this.poses.hide(damageMark);
    else this.poses.place(damageMark, matrix, opacity);
  }
}
