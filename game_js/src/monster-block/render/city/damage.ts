import { palette } from "#data";
import { TAU } from "../../../shared/easing";
import type { SeededRandom } from "../../../shared/seeded-random";
import { mix, paled, shaded } from "../colours";
import { stroke } from "../geometry/lettering";
import { grounded } from "../geometry/mesh-builder";
import { bevelled, block, cutout, faces, type Pair, panel, rounded } from "../geometry/shapes";
import type { BuildingContext } from "./building-context";

const { trim, scene } = palette;

/** A fan around its centre, since a ragged outline is not convex. */
function ragged(reaches: readonly number[], width: number, height: number): Pair[] {
  const outline = reaches.map((reach, index): Pair => {
    const angle = (index / reaches.length) * TAU;
    return [Math.cos(angle) * reach * width, Math.sin(angle) * reach * height];
  });
  return [[0, 0], ...outline, ...outline.slice(0, 1)];
}

function crack(random: SeededRandom, direction: number, length: number): Pair[] {
  return [0, 1, 2, 3, 4].map((step) => [
    (direction * step * length) / 4,
    step && (step % 2 ? 1 : -1) * random.between(0.05, 0.36),
  ]);
}

/** A hole and cracks in each visible wall of a storey, in that storey's space. Returns its part. */
export function buildDamageMark(context: BuildingContext): number {
  const { builder, random, design, storey } = context;
  const part = context.city.begin();
  for (const wall of context.walls) {
    const x = random.pick([-1, 1]) * random.between(0.1, 0.22) * wall.length;
    const reaches = Array.from({ length: 12 }, (_, index) => random.between(0.75, 1) - (index % 2) * 0.22);
    context.onWall(wall, () => {
      builder.within({ at: [x, storey / 2, 0] }, () => {
        for (const [across, up] of [
          [-0.3, -0.36],
          [0.08, -0.38],
          [-0.42, -0.2],
        ] as const) {
          builder.detail(panel(0.32, 0.13), trim.roofTile, [across, up, 0.19]);
        }
        builder.detail(cutout(ragged(reaches, 0.72, 0.56)), trim.hollow, [0, 0, 0.175]);
        builder.detail(cutout(ragged(reaches, 0.9, 0.7)), paled(design.paint, 0.6), [0, 0, 0.16]);
        for (const direction of [-1, 1]) {
          const line = crack(random, direction, wall.length / 2 - direction * x - 0.1);
          builder.detail(faces(...stroke(line, 0.06)), shaded(design.paint, 0.85), [0, 0, 0.06]);
        }
      });
    });
  }
  return part;
}

/** Low enough to walk over. Returns its part. */
export function buildRubble({ builder, city, random, design, width, depth }: BuildingContext): number {
  const part = city.begin();
  const paints = [
    design.paint,
    design.paint,
    shaded(design.paint, 0.2),
    trim.ledge,
    paled(design.paint, 0.4),
  ];
  for (let count = 0; count < 26; count++) {
    const large = count < 9;
    const size = large ? random.between(0.7, 1.25) : random.between(0.22, 0.5);
    const reach = large ? 0.36 : 0.6;
    const shape = large ? bevelled(size, 0.24, size * 0.7, 0.05) : block(size, 0.2, size * 0.65);
    builder.solid(shape, count % 9 === 8 ? trim.window : random.pick(paints), {
      at: [
        random.within(width * reach),
        large ? random.between(0.02, 0.16) : 0.02,
        random.within(depth * reach),
      ],
      turn: [random.within(0.25), random.within(Math.PI), random.within(0.2)],
    });
  }
  for (const [x, z] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ] as const) {
    const [alongX, alongZ] = [random.between(0.6, 1.5), random.between(0.6, 1.5)];
    const paint = grounded(design.paint, 0.4);
    builder.solid(block(alongX, random.between(0.2, 0.42), 0.24), paint, [
      (x * (width - alongX)) / 2,
      0,
      z * (depth / 2 - 0.12),
    ]);
    builder.solid(block(0.25, random.between(0.2, 0.42), alongZ), paint, [
      x * (width / 2 - 0.12),
      0,
      (z * (depth - alongZ)) / 2,
    ]);
  }
  const heap = rounded(width - 0.8, depth - 0.8, [
    [0.6, 0],
    [0.2, 0.07],
  ]);
  builder.detail(heap, shaded(mix(scene.earth, design.paint, 0.2), 0.15));
  return part;
}
