import { Matrix4, Quaternion, Vector2, Vector3 } from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { spread } from "../../../shared/easing";
import { SeededRandom } from "../../../shared/seeded-random";
import type { Building, Point } from "../../sim/types";
import { mix, paled, shaded } from "../colours";
import { grounded, type MeshBuilder } from "../geometry/mesh-builder";
import type { Poses } from "../geometry/poses";
import { ball, bevelled, block, softShadow, turned } from "../geometry/shapes";
import type { CityBuilders } from "./building-context";
import type { MonsterBody } from "./cars";
import { EDGE, HOME, OUTER_KERB, PAVEMENT, PLOT, QUARTER_TURNS } from "./layout";

const { trees, scene, trim } = palette;
const LEAVES = [trees.leaf, trees.lime, trees.leaf, trees.pine, trees.lime, trees.blossom, trees.amber];
const FLATTEST = 1.25;
const STIFFNESS = 130;
const DAMPING = 9;
/** The spring is stepped at least this finely, or a slow frame would fling it. */
const SPRING_STEP = 1 / 60;

function buildTree(builder: MeshBuilder, random: SeededRandom, size: number): void {
  const leaves = random.pick(LEAVES);
  const crown = (radius: number) => (y: number) =>
    mix(shaded(leaves, 0.38), paled(leaves, 0.07), clamp(0.55 + y / (1.7 * radius)));
  builder.within({ scale: [size, size, size], turn: [0, random.within(Math.PI), 0] }, () => {
    const slender = leaves === trees.pine;
    builder.solid(ball(0.62, 10), crown(0.62), {
      at: [0, slender ? 1.4 : 1.3, 0],
      scale: slender ? [0.8, 1.45, 0.8] : [1, 0.98, 1],
    });
    if (!slender && random.odds(0.6)) builder.detail(ball(0.38, 8), crown(0.38), [0.42, 1.02, 0.1]);
    builder.solid(
      turned(
        [
          [0.13, 0],
          [0.08, 0.9],
        ],
        5,
      ),
      scene.trunk,
    );
  });
}

function buildLamp(builder: MeshBuilder): void {
  builder.solid(
    turned(
      [
        [0.26, 0],
        [0.22, 0.4],
        [0.09, 0.55],
        [0.07, 2.7],
        [0.24, 2.82],
      ],
      8,
    ),
    scene.lamp,
  );
  builder.solid(ball(0.36, 10), mix(scene.lampGlow, palette.ui.white, 0.2).multiplyScalar(1.5), [0, 3.1, 0]);
  builder.solid(
    turned(
      [
        [0.36, 0],
        [0.1, 0.2],
        [0, 0.42],
      ],
      8,
    ),
    scene.lamp,
    [0, 3.3, 0],
  );
}

function buildBench(builder: MeshBuilder): void {
  builder.solid(block(1.2, 0.07, 0.4), trim.timber, [0, 0.26, 0]);
  builder.solid(block(1.2, 0.24, 0.06), trim.timber, [0, 0.4, 0.2]);
  for (const x of [-0.48, 0.48])
    builder.detail(block(0.07, 0.42, 0.36, [0.07, 0.3]), scene.lamp, [x, 0, 0.03]);
}

function buildHedge(builder: MeshBuilder, random: SeededRandom): void {
  builder.solid(bevelled(1.3, 0.5, 0.6, 0.2), grounded(trees.leaf, 0.5, 0.4));
  const petals = random.pick([trees.blossom, trim.ledge, trees.amber]);
  for (const x of spread(3, 1.1))
    builder.detail(block(0.13, 0.07, 0.13), petals, [x, 0.49, random.within(0.12)]);
}

/** Something rooted that bends. `lean` points the way that its top has gone, and its length is the angle. */
interface Bendable {
  part: number;
  root: Vector3;
  lean: Vector2;
  speed: Vector2;
}

const [away, pull] = [new Vector2(), new Vector2()];
const [axis, rotation, matrix] = [new Vector3(), new Quaternion(), new Matrix4()];

/** Trees, lamps and benches, which give way to the monster and to blasts. */
export class Decor {
  private readonly bendables: Bendable[] = [];

  constructor(
    buildings: readonly Building[],
    city: CityBuilders,
    private readonly poses: Poses,
  ) {
    const random = new SeededRandom(buildings.reduce((seed, { look }) => seed + look, 0));
    const plant = (x: number, z: number, build: (builder: MeshBuilder) => void) => {
      const root = new Vector3(x, PAVEMENT - 0.03, z);
      const part = city.begin();
      poses.pin(part, root);
      this.bendables.push({ part, root, lean: new Vector2(), speed: new Vector2() });
      build(city.decor);
      city.decor.part(0).baked(softShadow(0, 0, 0.75, 0.34, false), [x, PAVEMENT, z]);
    };
    const corner = PLOT / 2 - 0.38;
    for (const { x, z } of buildings) {
      for (const side of [-1, 1]) {
        if (random.odds(0.75))
          plant(x + side * corner, z - side * corner, (builder) =>
            buildTree(builder, random, random.between(0.8, 1)),
          );
      }
    }
    for (const angle of QUARTER_TURNS) {
      const onVerge = (along: number, out: number, build: (builder: MeshBuilder) => void) => {
        const { x, z } = new Vector3(along, 0, out).applyAxisAngle(axis.set(0, 1, 0), angle);
        // Only low things stand between the camera and the monster at home.
        const hidesMonster = z > OUTER_KERB && x > HOME.x - 1 && x < HOME.x + 7;
        plant(x, z, (builder) =>
          builder.within({ turn: [0, angle, 0] }, () =>
            hidesMonster ? buildHedge(builder, random) : build(builder),
          ),
        );
      };
      onVerge(OUTER_KERB + 0.55, OUTER_KERB + 0.55, buildLamp);
      spread(13, 2 * OUTER_KERB).forEach((along, index) => {
        const lawn = (OUTER_KERB + EDGE) / 2 + 0.25;
        if (index % 4 === 2)
          onVerge(along, lawn - 0.3, index === 6 ? buildBench : (builder) => buildHedge(builder, random));
        else
          onVerge(along + random.within(0.6), lawn + random.within(0.25), (builder) =>
            buildTree(builder, random, random.between(0.95, 1.35)),
          );
      });
    }
  }

  /** The furthest that anything now leans, in radians. */
  get lean(): number {
    return Math.max(...this.bendables.map(({ lean }) => lean.length()));
  }

  clearForeground(z: number): void {
    for (const { part } of this.bendables.filter(({ root }) => root.z > z)) {
      this.poses.hide(part);
      this.poses.cast(part, "none");
    }
  }

  blast(at: Point, radius: number): void {
    for (const { root, speed } of this.bendables) {
      const distance = away.set(root.x - at.x, root.z - at.z).length();
      speed.add(away.setLength(13 * clamp(1.5 - distance / radius)));
    }
  }

  update(seconds: number, { position, bodyRadius }: MonsterBody): void {
    const steps = Math.ceil(Math.min(seconds, 1) / SPRING_STEP);
    const step = Math.min(seconds, 1) / steps;
    for (const { part, root, lean, speed } of this.bendables) {
      const distance = away.set(root.x - position.x, root.z - position.z).length();
      away.setLength(FLATTEST * clamp((bodyRadius + 1.2 - distance) / 1.5));
      for (let count = 0; count < steps; count++) {
        speed
          .addScaledVector(pull.subVectors(away, lean), STIFFNESS * step)
          .multiplyScalar(1 - DAMPING * step);
        lean.addScaledVector(speed, step).clampLength(0, FLATTEST);
      }
      rotation.setFromAxisAngle(axis.set(lean.y, 0, -lean.x).normalize(), lean.length());
      this.poses.place(part, matrix.makeRotationFromQuaternion(rotation).setPosition(root));
      this.poses.cast(part, "baked");
    }
  }
}
