import { Group } from "three";
import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { SeededRandom } from "../../../shared/seeded-random";
import { mix, paled, shaded } from "../colours";
import { buildMesh, grounded, type MeshBuilder } from "../geometry/mesh-builder";
import { type Instance, instancesOf, PartMeshes } from "../geometry/part-meshes";
import { Poses } from "../geometry/poses";
import { bevelled, circle, cutout, patch, rounded, turned } from "../geometry/shapes";
import { ORDER } from "../order";
import type { ShadowUniforms } from "../shadows/sun-space";
import {
  AVENUES,
  EDGE,
  LAYER_GAP,
  OUTER_KERB,
  PAVEMENT,
  PLOT,
  PLOTS,
  QUARTER_TURNS,
  ROAD,
  ROAD_WIDTH,
  TABLE,
} from "./layout";
import { buildTable } from "./table";

const { scene } = palette;
const FLAT = [-Math.PI / 2, 0, 0] as const;
const CORNER = 0.55;
const FOOTPATH = 1;

/** What is the same on every block: table, platform, roads, pavements and markings. */
export function createGround(shadows: ShadowUniforms): Group {
  const poses = new Poses(1, shadows, "ground");
  const random = new SeededRandom(0);
  const surfaces = new PartMeshes("surfaces", poses, { order: ORDER.ground }).load(
    buildMesh((builder) => {
      for (const x of PLOTS)
        for (const z of PLOTS) builder.within({ at: [x, 0, z] }, () => pavePlot(builder, random));
      for (const angle of QUARTER_TURNS)
        builder.within({ turn: [0, angle, 0] }, () => layVerge(builder, random));
      layRoad(builder, random);
      buildPlinth(builder);
    }),
  );
  const table = new PartMeshes("table", poses, { order: ORDER.table, material: "unlit" }).load(
    buildMesh(buildTable),
  );
  surfaces.refresh();
  table.refresh();
  const markings = [
    instancesOf(buildMesh(paintZebra), zebras(), poses.materials.solid, ORDER.markings),
    instancesOf(buildMesh(paintCentreLine), centreLines(), poses.materials.solid, ORDER.markings),
  ];
  return new Group().add(surfaces, table, ...markings);
}

function flagstone(builder: MeshBuilder, random: SeededRandom, size: number, x: number, z: number): void {
  const paint = random.odds(0.5)
    ? paled(scene.pavement, random.next() * 0.5)
    : shaded(scene.pavement, random.next() * 0.07);
  builder.detail(patch(size - 0.05, size - 0.05), paint, [x, PAVEMENT + LAYER_GAP, z]);
}

function pavePlot(builder: MeshBuilder, random: SeededRandom): void {
  const stones = 7;
  const paved = PLOT - 0.5;
  for (const x of spread(stones, paved)) {
    for (const z of spread(stones, paved)) {
      // The middle is always under a building or its rubble.
      if (Math.max(Math.abs(x), Math.abs(z)) > paved / 4) flagstone(builder, random, paved / stones, x, z);
    }
  }
  builder.detail(patch(paved + 0.05, paved + 0.05), shaded(scene.pavement, 0.16), [
    0,
    PAVEMENT + LAYER_GAP / 2,
    0,
  ]);
  const inner = PLOT - 2 * CORNER;
  const kerb = [
    [CORNER, ROAD],
    [CORNER, PAVEMENT - 0.04],
    [CORNER - 0.05, PAVEMENT],
    [0.2, PAVEMENT],
  ] as const;
  builder.detail(rounded(inner, inner, kerb, 3, false), scene.kerb);
}

/** One side's footpath and lawn, outside the outer avenue. Four of them meet like a pinwheel. */
function layVerge(builder: MeshBuilder, random: SeededRandom): void {
  const length = 2 * OUTER_KERB + FOOTPATH;
  const middle = OUTER_KERB + FOOTPATH / 2;
  for (const x of spread(Math.round(length / FOOTPATH), length)) {
    flagstone(builder, random, FOOTPATH - 0.04, x + FOOTPATH / 2, middle);
  }
  builder.detail(bevelled(length, 0.2, FOOTPATH, 0.03), shaded(scene.pavement, 0.1), [
    FOOTPATH / 2,
    PAVEMENT - 0.2,
    middle,
  ]);

  const inner = OUTER_KERB + FOOTPATH;
  const breadth = EDGE - 0.4 - inner;
  const mown = 2 * inner + breadth;
  const stripes = 26;
  spread(stripes, mown).forEach((x, index) => {
    const paint = mix(scene.grass, palette.trees.leaf, (index % 2) * 0.16);
    builder.detail(patch(mown / stripes, breadth), paint, [
      x + breadth / 2,
      PAVEMENT - 0.03,
      inner + breadth / 2,
    ]);
  });
}

function layRoad(builder: MeshBuilder, random: SeededRandom): void {
  const y = ROAD + LAYER_GAP / 2;
  for (const avenue of AVENUES) {
    for (const plot of PLOTS) {
      const [across, along] = [avenue + random.pick([-0.9, 0.9]), plot + random.within(2)];
      const [x, z] = random.odds(0.5) ? [across, along] : [along, across];
      if (random.odds(0.5)) {
        builder.detail(cutout(circle(0.3)), shaded(scene.road, 0.1), {
          at: [x, y + LAYER_GAP / 2, z],
          turn: FLAT,
        });
        builder.detail(cutout(circle(0.4)), shaded(scene.road, 0.32), { at: [x, y, z], turn: FLAT });
      } else {
        builder.detail(patch(random.between(0.7, 1.3), random.between(0.7, 1.3)), shaded(scene.road, 0.08), [
          x,
          y,
          z,
        ]);
      }
    }
  }
  paintCentralCrossing(builder);
  // In strips, since even pixels that a plot hides take time. They overlap, or cracks would show.
  const breadth = ROAD_WIDTH + CORNER;
  for (const avenue of AVENUES) {
    builder.detail(patch(2 * OUTER_KERB, breadth), scene.road, [0, ROAD, avenue]);
    for (const plot of PLOTS) builder.detail(patch(breadth, PLOT), scene.road, [avenue, ROAD, plot]);
  }
}

function paintCentralCrossing(builder: MeshBuilder): void {
  const radius = ROAD_WIDTH * 0.42;
  const y = ROAD + LAYER_GAP;
  const ring = turned(
    [
      [radius, y],
      [radius - 0.14, y],
    ],
    32,
  );
  builder.detail(ring, scene.markingAccent);
  for (const angle of QUARTER_TURNS) {
    builder.within({ turn: [0, angle + Math.PI / 4, 0] }, () => {
      for (const out of [0.35, 0.55, 0.75])
        builder.detail(patch(out * radius * 1.1, 0.2), scene.markingAccent, [0, y, out * radius]);
    });
  }
}

function buildPlinth(builder: MeshBuilder): void {
  const corner = 1.2;
  const side = 2 * (EDGE - corner);
  const lip = PAVEMENT + 0.1;
  const band = ROAD - 0.55;
  const rim = [
    [corner - 0.1, band],
    [corner, band + 0.1],
    [corner, lip - 0.12],
    [corner - 0.12, lip],
    [corner - 0.62, lip],
    [corner - 0.7, ROAD],
  ] as const;
  builder.detail(rounded(side, side, rim, 5, false), scene.plinthBand);
  const boards = 3;
  const board = (band - TABLE) / boards;
  for (let index = 0; index < boards; index++) {
    const [foot, out] = [TABLE + index * board, corner - 0.16];
    const levels = [
      [out - 0.06, foot],
      [out, foot + 0.06],
      [out, foot + board - 0.06],
      [out - 0.06, foot + board],
    ] as const;
    const paint = grounded(paled(scene.plinth, (index % 2) * 0.1), band - TABLE, 0.2, TABLE);
    builder.detail(rounded(side, side, levels, 5, false), paint);
  }
}

export function shadeKerbs(builder: MeshBuilder): void {
  const inner = PLOT - 2 * CORNER;
  const levels = [
    [CORNER + 0.45, 0, 0],
    [CORNER + 0.15, 0, 0.1],
    [CORNER, 0, 0.22],
  ] as const;
  for (const x of PLOTS)
    for (const z of PLOTS) builder.baked(rounded(inner, inner, levels, 3, false), [x, ROAD, z]);
}

function paintZebra(builder: MeshBuilder): void {
  for (const x of spread(6, ROAD_WIDTH - 0.5))
    builder.detail(patch(0.38, 1.15), scene.marking, [x, ROAD + LAYER_GAP, 0]);
}

/** Every other crossing has zebras, on each arm that leads somewhere. The central one is among them. */
function zebras(): Instance[] {
  const out = ROAD_WIDTH / 2 + 0.95;
  return AVENUES.flatMap((x, column) =>
    AVENUES.filter(
      (_, row) => (row + column) % 2 === 0 || (row === AVENUES.length - 1 && column % 2 === 1),
    ).flatMap((z) =>
      QUARTER_TURNS.map((angle) => ({
        at: [x + Math.sin(angle) * out, 0, z + Math.cos(angle) * out] as const,
        turn: [0, angle, 0] as const,
      })).filter(({ at }) => Math.max(Math.abs(at[0]), Math.abs(at[2])) < OUTER_KERB),
    ),
  );
}

function paintCentreLine(builder: MeshBuilder): void {
  for (const plot of PLOTS) {
    for (const along of spread(2, PLOT - 2.9))
      builder.detail(patch(0.15, 0.85), scene.marking, [0, ROAD + LAYER_GAP, plot + along]);
  }
}

function centreLines(): Instance[] {
  return AVENUES.flatMap((avenue): Instance[] => [
    { at: [avenue, 0, 0] },
    { at: [0, 0, avenue], turn: [0, Math.PI / 2, 0] },
  ]);
}
