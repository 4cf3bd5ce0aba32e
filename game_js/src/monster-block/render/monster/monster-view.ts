import { Box3, Group, Mesh, type Object3D, Vector3 } from "three";
import { tuning } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { dampedSpring, lerp } from "../../../shared/easing";
import type { Monster, RoundEvent } from "../../sim/types";
import type { Subject } from "../camera";
import type { MonsterBody } from "../city/cars";
import { ROAD } from "../city/layout";
import { isPlainlyPainted, litByVertex } from "../geometry/lit-by-vertex";
import { MARKS_MONSTER } from "../stencil";
import { bodyPoints } from "./body-points";
import { coarsenGhost, coarsenShadow } from "./coarse-mesh";
import type { MonsterModel } from "./loader";

export type MonsterPose = Pick<Monster, "x" | "z" | "heading" | "speed">;

/** Past these, a slow walk would blur or a sprint would float, which looks worse than skating. */
const RUN_RATES = [0.6, 2.4] as const;
const LONG_AGO_SECONDS = 1000;
/** How high an arm or a wing may rise, in heights of the body. */
const RAISED = 1.4;

const PREPARE = {
  ghost: coarsenGhost,
  player(mesh: Mesh): void {
    Object.assign(mesh.material, MARKS_MONSTER);
    if (isPlainlyPainted(mesh.material)) litByVertex(mesh.material);
    coarsenShadow(mesh);
  },
};

const corner = new Vector3();

/**
 * A monster on show. What it adds to the clips only squashes and lifts the body, so nothing leaves the
 * footprint.
 */
export class MonsterView extends Group implements MonsterBody, Subject {
  model: MonsterModel | null = null;
  /** It plays its clips, but neither hops nor squashes. */
  reducedMotion = false;
  yaw = 0;
  bodyRadius = 1;
  height = 1;
  radius = 1;
  readonly grip = new Vector3();
  readonly middle = new Vector3();
  /** Holds it in any pose. */
  readonly bounds = new Box3();
  points: Vector3[] = [];
  private restPoints: Vector3[] = [];
  private hand: Object3D = this;
  private from: MonsterPose = { x: 0, z: 0, heading: { x: 0, z: 1 }, speed: 0 };
  private to = this.from;
  private sinceSwing = LONG_AGO_SECONDS;
  private bounce = { age: LONG_AGO_SECONDS, squash: 0, hop: 0 };
  private stride = 0;

  constructor(private readonly role: "player" | "ghost") {
    super();
  }

  setModel(model: MonsterModel): void {
    this.clear();
    model.animator?.reset();
    this.restPoints = bodyPoints(model.root);
    this.points = this.restPoints.map((point) => point.clone());
    this.add(model.root);
    this.traverse((part) => part instanceof Mesh && PREPARE[this.role](part));
    this.model = model;
    this.hand = model.grip ?? this;
    const { height, footprint } = model.character;
    const reaches = footprint.map(([x, z]) => Math.hypot(x, z));
    this.height = height;
    this.bodyRadius = (0.8 * reaches.reduce((sum, reach) => sum + reach)) / reaches.length;
    this.radius = Math.max(height * 0.56, ...reaches);
  }

  /** Appears here, at rest. */
  enter(pose: MonsterPose): void {
    this.track(pose);
    this.track(pose);
    this.sinceSwing = this.bounce.age = LONG_AGO_SECONDS;
    this.model?.animator?.reset();
  }

  /** Call on every tick. */
  track({ x, z, heading, speed }: MonsterPose): void {
    this.from = this.to;
    this.to = { x, z, heading, speed };
  }

  react({ kind }: RoundEvent): void {
    if (kind === "claw" || kind === "throw") {
      this.sinceSwing = 0;
      this.model?.animator?.restart("claw");
    }
    if (kind === "claw" && !this.model?.animator) this.spring(0.12, 0);
    if (kind === "grab") this.spring(0.16, 0);
    if (kind === "throw") this.spring(-0.12, 0.35);
    if (kind === "stomp") this.spring(0.36, 1.1);
  }

  spring(squash: number, hop: number): void {
    if (!this.reducedMotion) this.bounce = { age: 0, squash, hop };
  }

  advance(seconds: number, alpha: number): void {
    this.animate(seconds);
    const { from, to, bounce } = this;
    bounce.age += seconds;
    const hop = Math.sin(Math.PI * clamp((bounce.age - 0.09) / 0.36)) * bounce.hop;
    const waddle =
      this.model?.animator || this.reducedMotion
        ? 0
        : Math.abs(Math.sin(this.stride)) * 0.35 * clamp(to.speed);
    this.yaw = Math.atan2(
      lerp(from.heading.x, to.heading.x, alpha),
      lerp(from.heading.z, to.heading.z, alpha),
    );
    this.rotation.y = this.yaw;
    this.position.set(lerp(from.x, to.x, alpha), ROAD + hop + waddle, lerp(from.z, to.z, alpha));
    this.scale.y = 1 - bounce.squash * dampedSpring(bounce.age, 2.4, 6.5);
    this.middle.copy(this.position).setY(ROAD + this.height / 2);
    this.hand.getWorldPosition(this.grip);
    for (const [index, point] of this.restPoints.entries())
      this.points[index]?.copy(point).applyMatrix4(this.matrixWorld);
    this.bounds.setFromCenterAndSize(this.position, corner.setScalar(0));
    for (const [x, z] of this.model?.character.footprint ?? [])
      this.bounds.expandByPoint(corner.set(x, RAISED * this.height, z).applyMatrix4(this.matrixWorld));
  }

  private animate(seconds: number): void {
    const { speed } = this.to;
    this.sinceSwing += seconds;
    this.stride += speed * seconds * 2;
    const animator = this.model?.animator;
    if (!animator) return;
    if (this.sinceSwing > tuning.claw.interval + 0.03) animator.play(speed > 0.5 ? "run" : "idle");
    const natural = this.model?.character.runSpeed ?? tuning.monster.speed;
    animator.advance(seconds, clamp(speed / natural, ...RUN_RATES));
  }
}
