import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { palette, tuning } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { approach, easeOut, lerp } from "../../../shared/easing";
import { SeededRandom } from "../../../shared/seeded-random";
import { type Car, type Point, TICKS_PER_SECOND } from "../../sim/types";
import { BACK, RIGHT, UP } from "../camera";
import { colour, shaded } from "../colours";
import { grounded, type MeshBuilder } from "../geometry/mesh-builder";
import type { Poses } from "../geometry/poses";
import { bevelled, block, panel, softShadow, turned } from "../geometry/shapes";
import { CAMERA_YAW } from "../view";
import type { CityBuilders } from "./building-context";
import { LAYER_GAP, ROAD } from "./layout";
import { brandCar } from "./tripo";

const { carParts, trim } = palette;
const [WIDTH, LENGTH, BONNET] = [0.96, 1.95, 0.58];
/** The pavement is drawn wider than the rules think of it, so a parked car is drawn this much further out. */
const OFF_KERB = 0.32;
const ARC = 2.4;
/** A car in hand or in the air is drawn larger, to be followed at a glance. */
const IN_HAND = 1.2;
/** A held car shows its side to the camera, since end on it is a blob. */
const BROADSIDE = CAMERA_YAW - Math.PI / 2;

/** Each cabin's length, height, and place along the body. */
const CABINS = { saloon: [1.15, 0.36, -0.1], van: [1.5, 0.46, -0.18], pickup: [0.8, 0.4, 0.2] } as const;

/** What cars and trees need to know of the monster. */
export interface MonsterBody {
  position: Vector3;
  yaw: number;
  grip: Vector3;
  /** How far its body reaches from its pivot. */
  bodyRadius: number;
  /** Spread over its body. */
  points: readonly Vector3[];
}

/** Where a thrown car is drawn, once it has flown this share of its range. */
export function flightPoint({ x, z }: Point, flown: number, release: Vector3): Vector3 {
  return new Vector3(x, ROAD + Math.sin(flown * Math.PI) * ARC, z).addScaledVector(release, 1 - flown);
}

/** How far to the right a car must go to come out from behind the body, by the shorter way. */
function wayOut(car: Vector3, body: readonly Vector3[]): number {
  const offsets = body.map((point) => point.clone().sub(car));
  const toward = (side: number) =>
    offsets.reduce((farthest, offset) => {
      const inFront = clamp(offset.dot(BACK) - 0.3) * clamp(3 - 2.5 * Math.abs(offset.dot(UP)));
      return Math.max(farthest, inFront * (side * offset.dot(RIGHT) + 1));
    }, 0);
  const [left, right] = [toward(-1), toward(1)];
  return left < right ? -left : right;
}

function buildCar(builder: MeshBuilder, paint: string, kind: keyof typeof CABINS): number {
  const [length, height, z] = CABINS[kind];
  const wheel = turned(
    [
      [0.22, 0],
      [0.22, 0.15],
      [0.11, 0.17],
    ],
    8,
  );
  const hub = turned(
    [
      [0.11, 0.17],
      [0, 0.19],
    ],
    8,
  );
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) {
      const placement = { at: [side * 0.36, 0.22, end * 0.58], turn: [0, 0, (-side * Math.PI) / 2] } as const;
      builder.detail(wheel, carParts.tyre, placement);
      builder.detail(hub, trim.ledge, placement);
      builder.detail(panel(0.18, 0.12), end > 0 ? carParts.headlight : trim.awningWarm, {
        at: [side * 0.25, 0.33, end * (LENGTH / 2 + 0.01)],
        turn: [0, end > 0 ? 0 : Math.PI, 0],
      });
    }
  }
  builder.detail(block(WIDTH - 0.1, 0.09, LENGTH + 0.1), trim.metal, [0, 0.17, 0]);
  builder.solid(bevelled(WIDTH - 0.14, 0.1, length - 0.2, 0.05), kind === "van" ? trim.ledge : paint, [
    0,
    BONNET + height - 0.04,
    z,
  ]);
  builder.detail(block(WIDTH - 0.08, height, 0.09, [WIDTH - 0.18, 0.09]), paint, [
    0,
    BONNET - 0.02,
    z - 0.05,
  ]);
  builder.solid(block(WIDTH - 0.12, height, length, [WIDTH - 0.22, length - 0.3]), carParts.glass, [
    0,
    BONNET - 0.03,
    z,
  ]);
  if (kind === "pickup")
    builder.solid(bevelled(0.55, 0.32, 0.5, 0.04), trim.timber, [0, BONNET - 0.03, -0.58]);
  builder.solid(bevelled(WIDTH, BONNET - 0.15, LENGTH, 0.13), grounded(paint, 0.4, 0.22), [0, 0.15, 0]);
  return BONNET + height + 0.05;
}

const WRECK_SECONDS = 0.45;

const [target, scale] = [new Vector3(), new Vector3()];
const [turn, rotation, matrix] = [new Euler(0, 0, 0, "YXZ"), new Quaternion(), new Matrix4()];

/** One car on show: parked, lifted, thrown or wrecked. */
export class CarView {
  readonly position = new Vector3();
  readonly paint: string;
  private readonly part: number;
  private readonly shading: number;
  private readonly kerb: Vector3;
  private readonly kerbYaw: number;
  /** From the monster's pivot to the car as it left the hand. */
  readonly release = new Vector3();
  private aside = 0;
  private squashed = 0;

  constructor(
    car: Car,
    city: CityBuilders,
    private readonly poses: Poses,
  ) {
    const random = new SeededRandom(car.look);
    this.paint = car.tripo ? palette.ui.tripo : random.pick(Object.values(palette.cars));
    this.part = city.begin();
    const roof = buildCar(
      city.car,
      this.paint,
      car.tripo ? "saloon" : random.pick(["saloon", "van", "pickup"]),
    );
    if (car.tripo) brandCar(city, roof);
    this.shading = city.begin();
    city.shading.detail(softShadow(WIDTH - 0.3, LENGTH - 0.3, 0.5, 0.5), palette.light.contact);
    this.kerb = new Vector3(car.x + car.heading.z * OFF_KERB, ROAD, car.z - car.heading.x * OFF_KERB);
    this.kerbYaw = Math.atan2(car.heading.x, car.heading.z);
  }

  /** `tick` is the moment on show, which may lie between two ticks. When `still`, it neither spins nor bounces. */
  update(car: Car, tick: number, seconds: number, monster: MonsterBody, still: boolean): void {
    const age = Math.max(0, tick - car.since) / TICKS_PER_SECOND;
    scale.setScalar(1);
    if (car.state === "parked") this.park(seconds, monster);
    else if (car.state === "held") this.lift(age, seconds, monster, still);
    else if (car.state === "flying") this.fly(car, age, still);
    else this.wreck(car, still ? Number.POSITIVE_INFINITY : age);
    matrix.compose(this.position, rotation.setFromEuler(turn), scale);
    this.poses.place(this.part, matrix);
    this.poses.tint(
      this.part,
      car.state === "wrecked" ? shaded(palette.ui.white, 0.85) : colour(palette.ui.white),
    );
    const isAtRest = car.state === "parked" || (car.state === "wrecked" && (still || age >= WRECK_SECONDS));
    this.poses.cast(this.part, isAtRest ? "baked" : "live");
    const { x, z } = this.position;
    if (car.state !== "parked") this.poses.hide(this.shading);
    else this.poses.place(this.shading, matrix.setPosition(x, ROAD + 3 * LAYER_GAP, z));
  }

  /** The rules let the monster walk through a car, so it flattens underfoot and springs back. */
  private park(seconds: number, monster: MonsterBody): void {
    const underfoot = this.kerb.distanceTo(monster.position) < monster.bodyRadius;
    this.squashed = lerp(this.squashed, Number(underfoot), approach(underfoot ? 30 : 9, seconds));
    this.position.copy(this.kerb);
    this.release.set(0, 0, 0);
    this.aside = 0;
    turn.set(0, this.kerbYaw, 0);
    scale.set(1 + this.squashed * 0.15, 1 - this.squashed * 0.6, 1 + this.squashed * 0.08);
  }

  private lift(age: number, seconds: number, monster: MonsterBody, still: boolean): void {
    const risen = easeOut(age / tuning.car.lift);
    target.subVectors(monster.grip, monster.position).setY(0).setLength(0.48).add(monster.grip);
    this.aside = lerp(this.aside, wayOut(target, monster.points), approach(16, seconds));
    target.addScaledVector(RIGHT, this.aside);
    this.position.lerpVectors(this.kerb, target, risen);
    scale.setScalar(lerp(1, IN_HAND, risen));
    if (!still) this.position.y += Math.sin(risen * Math.PI) * 0.7;
    this.release.subVectors(this.position, monster.position);
    const swing = BROADSIDE + 0.3 * Math.sin(monster.yaw - CAMERA_YAW) - this.kerbYaw;
    turn.set(
      -0.45 * risen,
      this.kerbYaw + Math.atan2(Math.sin(swing), Math.cos(swing)) * risen,
      0.25 * risen,
    );
    this.squashed = 0;
  }

  private fly(car: Car, age: number, still: boolean): void {
    const flown = clamp(age / tuning.car.flight);
    const spin = still ? 0 : flown;
    scale.setScalar(IN_HAND);
    this.position.copy(flightPoint(car, flown, this.release));
    turn.set(-0.45 + spin * 7, Math.atan2(car.heading.x, car.heading.z), 0.25 + spin * 1.5);
  }

  /** It bounces back from the burst and lands on its roof. */
  private wreck({ x, z, heading }: Car, age: number): void {
    const fallen = clamp(age / WRECK_SECONDS);
    const back = 0.4 + fallen * 1.1;
    this.position.set(
      x - heading.x * back,
      ROAD + 0.5 + 2.2 * (1 - fallen) * (1 + 2.5 * fallen),
      z - heading.z * back,
    );
    turn.set(0.1, Math.atan2(heading.x, heading.z) + fallen * 2, Math.PI * (3 * fallen));
    scale.set(1, 0.55, 0.9);
  }
}
