import { Box3, Color, Matrix4, Quaternion, Vector3 } from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { approach, dampedSpring, easeOut, lerp } from "../../../shared/easing";
import { effectsRandom } from "../../../shared/seeded-random";
import type { Building, Point } from "../../sim/types";
import type { Poses } from "../geometry/poses";
import { softShadow } from "../geometry/shapes";
import { BuildingContext, type CityBuilders } from "./building-context";
import { buildDamageMark, buildRubble } from "./damage";
import type { Design } from "./designs";
import { LAYER_GAP, PAVEMENT } from "./layout";
import { buildRoof } from "./roofs";
import { buildStorey } from "./storeys";

/** Toys fall faster than buildings do. */
const GRAVITY = 42;
/** A felled building hangs for an instant, which is what makes the blow read as heavy. */
const HANG = 0.07;
const SINKING = 0.35;
const FADED = 0.3;
const UP = new Vector3(0, 1, 0);

/** A storey or the roof. */
interface Piece {
  part: number;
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
  readonly bounds: Box3;
  opacity = 1;
  private readonly pieces: Piece[];
  private readonly rubble: number;
  private readonly shading: number;
  private readonly push = new Vector3(0, 0, -1);
  private force = 0;
  private sinceHit = Number.POSITIVE_INFINITY;
  private harm = 0;

  constructor(
    readonly design: Design,
    city: CityBuilders,
    private readonly poses: Poses,
  ) {
    const context = new BuildingContext(design, city);
    const { x, z, floors, height, maxHealth } = design.building;
    const damageOrder = context.random.shuffled(Array.from({ length: floors - 1 }, (_, index) => index + 1));
    this.pieces = Array.from({ length: floors + 1 }, (_, floor) => ({
      part: floor < floors ? buildStorey(context, floor) : buildRoof(context),
      damageMark: floor < floors ? buildDamageMark(context) : null,
      damagedAt: ((floor === 0 ? floors - 1 : damageOrder.indexOf(floor)) + 0.5) / maxHealth,
      height: floor * context.storey,
      twist: (floor % 2 ? 1 : -1) * context.random.between(0.4, 1),
      slide: context.random.within(1),
      landed: false,
    }));
    this.rubble = buildRubble(context);
    this.shading = city.begin();
    city.shading.detail(softShadow(context.width, context.depth, 0.9, 0.42, false), palette.light.contact);
    this.bounds = new Box3(
      new Vector3(x - context.width / 2, 0, z - context.depth / 2),
      new Vector3(x + context.width / 2, height + 1.9, z + context.depth / 2),
    );
  }

  get look(): "standing" | "falling" | "rubble" {
    if (this.harm < 1) return "standing";
    return this.pieces.every(({ landed }) => landed) ? "rubble" : "falling";
  }

  reset(): void {
    this.sinceHit = Number.POSITIVE_INFINITY;
    this.opacity = 1;
    for (const piece of this.pieces) piece.landed = false;
  }

  strike(from: Point, damage: number): void {
    const { x, z } = this.design.building;
    this.push.set(x - from.x, 0, z - from.z).normalize();
    this.force = Math.sqrt(damage);
    this.sinceHit = 0;
  }

  /** With no `shatter`, as for reduced motion, it neither recoils nor tumbles, and sinks when it falls. */
  update(building: Building, seconds: number, inTheWay: boolean, shatter: Shatter | null): void {
    this.sinceHit += seconds;
    this.harm = 1 - building.health / building.maxHealth;
    const standing = building.health > 0;
    this.opacity = lerp(this.opacity, inTheWay && standing ? FADED : 1.05, approach(14, seconds));
    this.opacity = Math.min(1, this.opacity);
    tint.setScalar(1 + (shatter ? 1.3 : 0.4) * (1 - clamp(this.sinceHit / 0.16)) ** 2);
    for (const piece of this.pieces) {
      if (piece.landed) continue;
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
    this.poses.place(this.shading, matrix.makeTranslation(building.x, PAVEMENT + 2 * LAYER_GAP, building.z));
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
    const leap = share > 0 ? 3 + 5 * share : 0;
    position.y += leap * time - (GRAVITY / 2) * time * time;
    position.addScaledVector(this.push, share * time * 2.4);
    position.x += piece.slide * time * share;
    tilt.setFromAxisAngle(axis, time * (share * 0.75 + piece.slide * 0.35));
    yaw.setFromAxisAngle(UP, piece.twist * (time * 0.7 + 0.09));
    const crushed = clamp((PAVEMENT - position.y) / (height / floors) + (share === 0 ? time * 9 : 0));
    position.y = Math.max(position.y, PAVEMENT);
    scale.set(1 + crushed * 0.3, 1 - crushed, 1 + crushed * 0.3);
    piece.landed = crushed > 0.55;
    if (piece.landed)
      shatter(position.setY(PAVEMENT + effectsRandom.between(0.3, 0.8)), this, piece.damageMark === null);
  }

  private show({ part, damageMark, damagedAt, landed }: Piece): void {
    matrix.compose(position, tilt.multiply(yaw), scale);
    if (landed) this.poses.hide(part);
    else this.poses.place(part, matrix, this.opacity);
    this.poses.tint(part, tint);
    if (damageMark === null) return;
    if (landed || this.harm < damagedAt) this.poses.hide(damageMark);
    else this.poses.place(damageMark, matrix, this.opacity);
  }
}
