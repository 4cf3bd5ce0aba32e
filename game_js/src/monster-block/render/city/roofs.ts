import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { mix, paled, shaded } from "../colours";
import { stroke } from "../geometry/lettering";
import { grounded } from "../geometry/mesh-builder";
import {
  ball,
  bevelled,
  block,
  circle,
  cutout,
  drum,
  faces,
  panel,
  patch,
  rounded,
  turned,
} from "../geometry/shapes";
import { type BuildingContext, OVERHANG } from "./building-context";
import type { Roof } from "./designs";
import { buildBillboard, buildSculpture } from "./tripo";
import { arch } from "./windows";

const { trim, trees, scene } = palette;
const DECK = 0.14;

const ROOFS: Record<Roof, (context: BuildingContext) => void> = {
  tank: flat(buildTank, buildVent),
  garden: flat(buildGarden),
  plant: flat(buildStairHut, buildVent),
  clock: flat(buildClockTower),
  sculpture: flat(buildSculpture),
  billboard: flat(buildBillboard),
  gable: buildGable,
  mansard: buildMansard,
};

/** The roof and all that is on it, standing on its origin. Returns its part. */
export function buildRoof(context: BuildingContext): number {
  const part = context.city.begin();
  ROOFS[context.design.roof](context);
  return part;
}

function flat(...props: ((context: BuildingContext) => void)[]): (context: BuildingContext) => void {
  return (context) => {
    const { builder, width, depth, design } = context;
    const above = { at: [0, DECK, 0] } as const;
    builder.within(above, () => {
      context.city.tripo.within(above, () => {
        for (const build of props) build(context);
      });
    });
    const inset = 0.25;
    const out = inset + OVERHANG * 0.7;
    const ledge = [
      [inset, -0.1],
      [out, 0.04],
      [out, 0.27],
      [out - 0.07, 0.34],
      [0.12, 0.34],
      [0.06, 0.28],
      [0.06, DECK],
    ] as const;
    builder.solid(
      rounded(width - 2 * inset, depth - 2 * inset, ledge, 2, false),
      grounded(trim.ledge, 0.3, 0.14),
    );
    const felt = design.roof === "garden" ? scene.grass : mix(shaded(design.paint, 0.16), trim.roofFelt, 0.3);
    builder.solid(patch(width - 0.2, depth - 0.2), felt, [0, DECK, 0]);
  };
}

function buildTank({ builder, width, depth, random }: BuildingContext): void {
  builder.within({ at: [-width * 0.14, 0, -depth * 0.12] }, () => {
    for (const [x, z] of circle(0.42, 4)) builder.solid(block(0.09, 0.5, 0.09), trim.door, [x, 0, z]);
    builder.solid(drum(0.56, 0.85, 12), grounded(trim.timber, 0.85, 0.2), [0, 0.48, 0]);
    for (const y of [0.62, 1.06])
      builder.detail(
        turned(
          [
            [0.575, 0],
            [0.575, 0.06],
          ],
          12,
        ),
        trim.door,
        [0, y, 0],
      );
    builder.solid(
      turned(
        [
          [0.66, 0],
          [0, 0.42],
        ],
        12,
      ),
      random.pick([trim.roofTile, trim.roofSlate]),
      [0, 1.31, 0],
    );
  });
}

function buildVent({ builder, width, depth }: BuildingContext): void {
  builder.within({ at: [width * 0.2, 0, depth * 0.2] }, () => {
    for (const x of [-0.2, 0.2]) {
      builder.detail(cutout(circle(0.15, 8)), trim.roofSlate, {
        at: [x, 0.415, 0],
        turn: [-Math.PI / 2, 0, 0],
      });
    }
    builder.solid(bevelled(0.9, 0.4, 0.55, 0.05), grounded(trim.metal, 0.4));
  });
  builder.solid(
    turned(
      [
        [0.08, 0],
        [0.08, 0.36],
        [0.17, 0.38],
        [0, 0.52],
      ],
      6,
    ),
    trim.metal,
    [width * 0.26, 0, -depth * 0.24],
  );
}

function buildStairHut({ builder, width, depth, design }: BuildingContext): void {
  builder.within({ at: [-width * 0.16, 0, -depth * 0.16] }, () => {
    builder.detail(panel(0.42, 0.66), trim.door, [0.15, 0, 0.565]);
    builder.solid(bevelled(1.45, 0.12, 1.3, 0.04), trim.ledge, [0, 0.85, 0]);
    builder.solid(bevelled(1.25, 0.9, 1.1, 0.05), grounded(design.paint, 0.9));
    builder.solid(block(0.05, 1, 0.05), trim.roofSlate, [-0.3, 0.95, -0.2]);
    for (const y of [1.55, 1.75]) builder.detail(block(2.2 - y, 0.04, 0.04), trim.roofSlate, [-0.3, y, -0.2]);
  });
}

function buildGarden({ builder, width, depth, random }: BuildingContext): void {
  const cloth = random.pick([trim.awningWarm, trim.awningCool, palette.buildings.mustard]);
  builder.within({ at: [width * 0.1, 0, depth * 0.08] }, () => {
    const rim = circle(0.85, 10);
    rim.forEach(([x, z], index) => {
      const [nextX, nextZ] = rim[(index + 1) % rim.length] ?? [x, z];
      builder.solid(
        faces([
          [0, 1.3, 0],
          [nextX, 0.98, nextZ],
          [x, 0.98, z],
        ]),
        index % 2 ? trim.ledge : cloth,
      );
    });
    builder.solid(block(0.05, 1.38, 0.05), trim.door);
    builder.solid(drum(0.3, 0.34, 8), trim.ledge);
    builder.detail(block(1.7, 0.04, 1.6), trim.timber);
  });
  for (const [x, z] of [
    [-1, -1],
    [-1, 1],
    [1, -1],
    [-1, 0],
  ] as const) {
    const radius = random.between(0.26, 0.4);
    const paint = grounded(random.pick([trees.leaf, trees.pine, trees.blossom]), 2 * radius, 0.4, -radius);
    builder.solid(ball(radius, 8), paint, [x * (width / 2 - 0.62), radius * 0.7, z * (depth / 2 - 0.62)]);
  }
}

function buildClockTower({ builder, design }: BuildingContext): void {
  const side = 1.35;
  for (const angle of [0, Math.PI / 2]) {
    builder.within({ turn: [0, angle, 0] }, () => {
      builder.detail(
        faces(
          ...stroke(
            [
              [0, 0.3],
              [0, 0],
              [0.19, -0.1],
            ],
            0.06,
          ),
        ),
        trim.window,
        [0, 0.68, side / 2 + 0.045],
      );
      builder.detail(cutout(circle(0.4, 14)), trim.ledge, [0, 0.68, side / 2 + 0.03]);
      builder.detail(cutout(circle(0.47, 14)), trim.window, [0, 0.68, side / 2 + 0.015]);
    });
  }
  builder.solid(bevelled(side, 1.3, side, 0.06), grounded(design.paint, 1.3, 0.2));
  builder.solid(bevelled(side + 0.26, 0.13, side + 0.26, 0.04), trim.ledge, [0, 1.26, 0]);
  builder.solid(
    turned(
      [
        [0.7, 0],
        [0.66, 0.25],
        [0.45, 0.55],
        [0.1, 0.72],
        [0, 1.1],
      ],
      12,
    ),
    trim.awningCool,
    [0, 1.38, 0],
  );
}

function buildChimney({ builder }: BuildingContext, x: number, z: number, height: number): void {
  builder.detail(patch(0.26, 0.26), trim.hollow, [x, height + 0.135, z]);
  builder.solid(bevelled(0.56, 0.12, 0.56, 0.03), trim.ledge, [x, height, z]);
  builder.solid(block(0.42, height, 0.42), palette.buildings.terracotta, [x, 0, z]);
}

/** Tiles that stand out from the wall under them. */
function tilesFor({ design }: BuildingContext): string {
  const { terracotta, pink } = palette.buildings;
  return design.paint === terracotta || design.paint === pink ? trim.roofSlate : trim.roofTile;
}

function buildGable(context: BuildingContext): void {
  const { builder, design, random } = context;
  const turnedRound = random.odds(0.5);
  const [span, length] = turnedRound ? [context.depth, context.width] : [context.width, context.depth];
  const rise = span * 0.36;
  const pitch = Math.atan2(rise, span / 2);
  const slope = (span / 2 + OVERHANG * 0.7) / Math.cos(pitch);
  const courses = 4;
  builder.within({ turn: [0, turnedRound ? Math.PI / 2 : 0, 0] }, () => {
    builder.detail(cutout(circle(0.22)), trim.window, [0, rise * 0.42, length / 2 + 0.03]);
    builder.detail(cutout(circle(0.3)), trim.ledge, [0, rise * 0.42, length / 2 + 0.015]);
    buildChimney(context, span * 0.2, -length * 0.24, rise + 0.35);
    builder.solid(bevelled(0.26, 0.2, length + 0.5, 0.07), trim.ledge, [0, rise + 0.1, 0]);
    for (const angle of [0, Math.PI]) {
      builder.within({ at: [0, rise + 0.06, 0], turn: [0, angle, -pitch] }, () => {
        spread(courses, slope).forEach((x, course) => {
          const tiles = bevelled(slope / courses + 0.06, 0.13, length + 0.44, 0.045);
          builder.solid(tiles, paled(tilesFor(context), (course % 2) * 0.05), {
            at: [x + slope / 2, 0, 0],
            turn: [0, 0, 0.1],
          });
        });
      });
    }
    builder.solid(block(span, rise, length, [0.01, length]), paled(design.paint, 0.08));
  });
  builder.solid(bevelled(context.width + 0.22, 0.13, context.depth + 0.22, 0.04), trim.ledge, [0, -0.05, 0]);
}

function buildMansard(context: BuildingContext): void {
  const { builder, width, depth } = context;
  const [rise, lean] = [1, 0.9];
  for (const wall of context.walls) {
    context.onWall(wall, () => {
      for (const x of spread(2, wall.length - 1.1)) {
        builder.detail(cutout(arch(0.34, 0.44)), trim.window, [x, 0.28, 0.015]);
        builder.solid(bevelled(0.56, 0.68, 0.5, 0.08), trim.ledge, [x, 0.16, -0.25]);
      }
    });
  }
  buildChimney(context, -width * 0.16, -depth * 0.12, rise + 0.6);
  builder.solid(block(width - lean - 0.2, 0.26, depth - lean - 0.2, [0.9, 0.9]), tilesFor(context), [
    0,
    rise + 0.18,
    0,
  ]);
  builder.solid(bevelled(width - lean + 0.12, 0.1, depth - lean + 0.12, 0.04), trim.ledge, [
    0,
    rise + 0.08,
    0,
  ]);
  builder.solid(
    block(width, rise, depth, [width - lean, depth - lean]),
    grounded(tilesFor(context), rise, 0.15),
    [0, 0.1, 0],
  );
  builder.solid(bevelled(width + 0.42, 0.2, depth + 0.42, 0.06), trim.ledge, [0, -0.05, 0]);
}
