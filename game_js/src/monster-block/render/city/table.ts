import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { Chance } from "../../../shared/seeded-random";
import { mix } from "../colours";
import type { Kit } from "../geometry/mesh-builder";
import { faces, patch, rounded, smudge, type Triple } from "../geometry/shapes";
import { EDGE, QUARTER_TURNS, TABLE } from "./layout";

const { scene } = palette;
const MARGIN = 9;
const CORNER = 5;
const THICKNESS = 1.3;

/** The table's light is painted in: it fills much of the screen, and lit pixels cost the most. Drawn back to front. */
export function buildTable(kit: Kit): void {
  const reach = EDGE + MARGIN;
  const side = 2 * (reach - CORNER);
  const under = TABLE - THICKNESS;
  kit.detail(smudge(side, side, CORNER + 9, 0.4, false), scene.tableShadow, [2, under - 2, -1]);
  const edge = [
    [CORNER - 0.3, under],
    [CORNER, under + 0.3],
    [CORNER, TABLE - 0.25],
    [CORNER - 0.3, TABLE],
  ] as const;
  const edgePaint = (y: number) =>
    mix(scene.table, scene.tableShadow, Math.sqrt(Math.max(0, TABLE - y) / THICKNESS) * 0.6);
  kit.detail(rounded(side, side, [...edge, [0, TABLE]], 6, false), edgePaint);
  // Only the border is laid, since even pixels that the platform hides take time.
  const border = side / 2 - EDGE + 2;
  for (const angle of QUARTER_TURNS) {
    kit.within({ turn: [0, angle, 0] }, () =>
      kit.detail(patch(side, border), scene.table, [0, TABLE, (side - border) / 2]),
    );
  }
  drawGrain(kit, reach);
  kit.detail(smudge(2 * EDGE - 2, 2 * EDGE - 2, 5, 0.6, false), scene.tableShadow, [0.9, TABLE, -1.1]);
  kit.detail(smudge(2 * EDGE - 1.4, 2 * EDGE - 1.4, 1.5, 0.7, false), scene.tableShadow, [0, TABLE, 0]);
}

function drawGrain(kit: Kit, reach: number): void {
  const chance = new Chance(0);
  const span = 2 * (reach - 0.3);
  for (const z of spread(11, span + span / 12).slice(1, -1)) {
    kit.detail(patch(span, 0.09), mix(scene.tableGrain, scene.tableShadow, 0.2), [0, TABLE, z]);
  }
  for (let count = 0; count < 170; count++) {
    const [length, breadth] = [chance.between(2, 6), chance.between(0.03, 0.14)];
    const [x, z] = [chance.within(reach - length - 1.5), chance.within(reach - 1.5)];
    if (Math.max(Math.abs(x) + length, Math.abs(z)) < EDGE) continue;
    const streak: Triple[] = [
      [-length, 0, 0],
      [0, 0, breadth],
      [length, 0, 0],
      [0, 0, -breadth],
    ];
    kit.detail(faces(streak), mix(scene.table, scene.tableGrain, chance.between(0.4, 1)), [x, TABLE, z]);
  }
}
