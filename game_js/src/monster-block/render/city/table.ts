import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { SeededRandom } from "../../../shared/seeded-random";
import { mix } from "../colours";
import type { MeshBuilder } from "../geometry/mesh-builder";
import { faces, patch, rounded, softShadow, type Triple } from "../geometry/shapes";
import { EDGE, QUARTER_TURNS, TABLE } from "./layout";

const { scene } = palette;
const MARGIN = 9;
const CORNER = 5;
const THICKNESS = 1.3;

/** The table's light is painted in: it fills much of the screen, and lit pixels cost the most. Drawn back to front. */
export function buildTable(builder: MeshBuilder): void {
  const reach = EDGE + MARGIN;
  const side = 2 * (reach - CORNER);
  const under = TABLE - THICKNESS;
  builder.detail(softShadow(side, side, CORNER + 9, 0.4, false), scene.tableShadow, [2, under - 2, -1]);
  const edge = [
    [CORNER - 0.3, under],
    [CORNER, under + 0.3],
    [CORNER, TABLE - 0.25],
    [CORNER - 0.3, TABLE],
  ] as const;
  const edgePaint = (y: number) =>
    mix(scene.table, scene.tableShadow, Math.sqrt(Math.max(0, TABLE - y) / THICKNESS) * 0.6);
  builder.detail(rounded(side, side, [...edge, [0, TABLE]], 6, false), edgePaint);
  // Only the border is laid, since even pixels that the platform hides take time.
  const border = side / 2 - EDGE + 2;
  for (const angle of QUARTER_TURNS) {
    builder.within({ turn: [0, angle, 0] }, () =>
      builder.detail(patch(side, border), scene.table, [0, TABLE, (side - border) / 2]),
    );
  }
  drawGrain(builder, reach);
  builder.detail(softShadow(2 * EDGE - 2, 2 * EDGE - 2, 5, 0.6, false), scene.tableShadow, [
    0.9,
    TABLE,
    -1.1,
  ]);
  builder.detail(softShadow(2 * EDGE - 1.4, 2 * EDGE - 1.4, 1.5, 0.7, false), scene.tableShadow, [
    0,
    TABLE,
    0,
  ]);
}

function drawGrain(builder: MeshBuilder, reach: number): void {
  const random = new SeededRandom(0);
  const span = 2 * (reach - 0.3);
  for (const z of spread(11, span + span / 12).slice(1, -1)) {
    builder.detail(patch(span, 0.09), mix(scene.tableGrain, scene.tableShadow, 0.2), [0, TABLE, z]);
  }
  for (let count = 0; count < 170; count++) {
    const [length, breadth] = [random.between(2, 6), random.between(0.03, 0.14)];
    const [x, z] = [random.within(reach - length - 1.5), random.within(reach - 1.5)];
    if (Math.max(Math.abs(x) + length, Math.abs(z)) < EDGE) continue;
    const streak: Triple[] = [
      [-length, 0, 0],
      [0, 0, breadth],
      [length, 0, 0],
      [0, 0, -breadth],
    ];
    builder.detail(faces(streak), mix(scene.table, scene.tableGrain, random.between(0.4, 1)), [x, TABLE, z]);
  }
}
