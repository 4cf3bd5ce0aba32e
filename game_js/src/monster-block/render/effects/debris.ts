import {
  BoxGeometry,
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { easeOut, TAU } from "../../../shared/easing";
import { effectsRandom } from "../../../shared/seeded-random";
import { PAVEMENT } from "../city/layout";
import { colour } from "../colours";
import { litByVertex } from "../geometry/lit-by-vertex";
import { ORDER } from "../order";
import { BEHIND_MONSTER } from "../stencil";

const GRAVITY = 34;

interface Bit {
  from: Vector3;
  velocity: Vector3;
  paint: Color;
  size: number;
  age: number;
  life: number;
}

export interface Spray {
  at: Vector3;
  count: number;
  paints: readonly string[];
  size: number;
  speed: number;
  /** How far from `at` the bits start. */
  scatter?: number;
  drift?: Vector3;
}

const pose = new Object3D();

/** A bounded pool of bits, each placed from its age alone, so that a slow frame changes nothing. */
abstract class Swarm extends InstancedMesh {
  private bits: Bit[] = [];

  constructor(
    geometry: BufferGeometry,
    material: MeshLambertMaterial,
    private readonly capacity: number,
    private readonly lifetime: number,
  ) {
    super(geometry, Object.assign(litByVertex(material), BEHIND_MONSTER), capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.setColorAt(0, material.color);
    this.renderOrder = ORDER.debris;
    this.frustumCulled = false;
  }

  spray({ at, count, paints, size, speed, scatter = 0, drift }: Spray): void {
    const start = effectsRandom.next();
    for (let index = 0; index < count; index++) {
      const angle = (start + (index + effectsRandom.next() * 0.7) / count) * TAU;
      const outward = new Vector3(Math.cos(angle), 0, Math.sin(angle));
      const velocity = outward.clone().multiplyScalar(speed * effectsRandom.between(0.55, 1));
      this.bits.push({
        from: at.clone().addScaledVector(outward, scatter),
        velocity: velocity.setY(effectsRandom.between(0.4, 1.4) * speed).add(drift ?? new Vector3()),
        paint: colour(effectsRandom.pick(paints)),
        size: size * effectsRandom.between(0.55, 1.2),
        age: 0,
        life: this.lifetime * effectsRandom.between(0.7, 1.2),
      });
    }
    this.bits = this.bits.slice(-this.capacity);
  }

  advance(seconds: number): void {
    for (const bit of this.bits) bit.age += seconds;
    this.bits = this.bits.filter(({ age, life }) => age < life);
    this.bits.forEach((bit, index) => {
      this.place(bit);
      pose.updateMatrix();
      this.setMatrixAt(index, pose.matrix);
      this.setColorAt(index, bit.paint);
    });
    this.count = this.bits.length;
    this.visible = this.count > 0;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  protected abstract place(bit: Bit): void;
}

/** Bricks that fly, bounce once and shrink away. */
export class Chunks extends Swarm {
  constructor() {
    super(new BoxGeometry(1, 0.6, 0.7), new MeshLambertMaterial(), 140, 1.15);
  }

  protected place({ from, velocity, size, age, life }: Bit): void {
    const floor = PAVEMENT + size * 0.3;
    const impact = Math.sqrt(velocity.y ** 2 + 2 * GRAVITY * Math.max(0, from.y - floor));
    const flight = Math.min(age, (velocity.y + impact) / GRAVITY);
    const bounce = Math.min(age - flight, (0.7 * impact) / GRAVITY);
    const rolled = flight + bounce * 0.4;
    const height = from.y + (velocity.y - (GRAVITY / 2) * flight) * flight;
    pose.position.copy(from).addScaledVector(velocity, rolled);
    pose.position.y = height + (0.35 * impact - (GRAVITY / 2) * bounce) * bounce;
    pose.rotation.set(velocity.z * rolled * 2, size * 40, velocity.x * rolled * 2);
    pose.scale.setScalar(size * clamp((life - age) / 0.25));
  }
}

/** Balls of cotton wool that billow out and shrink. They are opaque, which costs far less than smoke. */
export class Puffs extends Swarm {
  constructor() {
    const material = new MeshLambertMaterial({ emissive: palette.effects.smoke, emissiveIntensity: 0.28 });
    super(new SphereGeometry(1, 10, 6), material, 72, 0.9);
  }

  protected place({ from, velocity, size, age, life }: Bit): void {
    const spread = easeOut(age / life) * 0.36;
    pose.position.copy(from).addScaledVector(velocity, spread);
    pose.position.y = from.y + velocity.y * spread * 0.45;
    pose.rotation.set(0, 0, 0);
    pose.scale.setScalar(size * (0.4 + 0.6 * easeOut(age / 0.14)) * (1 - (age / life) ** 1.8));
  }
}
