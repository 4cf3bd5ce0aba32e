import { TAU } from "../../../shared/easing";
import type { Chart } from "../chart";
import { type Cell, centre, corner, neighbour, neighbours, STEPS, scatter } from "../hex";
import { roundedPath, type Side, wobble } from "../outline";
import { paint } from "./brush";
import { type Patch, select } from "./patch";

/** Each lies on those before it. */
const LAYERS = ["desert", "savanna", "prairie", "tundra", "jungle", "forest", "ice", "mountain"];
const SMALLEST_WITH_DETAIL = 22;

export function paintGround(patch: Patch): void {
  const { context, chart } = patch;
  const ground = new Map<Cell, string>();
  for (const cell of patch.cells) {
    const biome = chart.ground(cell);
    if (biome) ground.set(cell, biome);
  }
  paintWater(patch, ground);
  const land = new Map([...ground].filter(([, biome]) => biome !== "water"));
  if (!land.size) return;
  const shore = roundedPath(new Set(land.keys()), (side) => shoreReach(chart, side));
  paint(context, shore, "shallows", { width: 0.56, drop: 0.04, opacity: 0.45 });
  paint(context, shore, "shallows", { width: 0.3, drop: 0.04 });
  paint(context, shore, "foam", { width: 0.075, drop: 0.05, opacity: 0.9 });
  paint(context, shore, "bank", { drop: 0.055 });
  context.save();
  context.clip(shore);
  paintBiomes(patch, land);
  paint(context, shore, "beach", { width: 0.11 });
  context.restore();
}

function paintWater(patch: Patch, ground: Map<Cell, string>): void {
  const { context, chart } = patch;
  const shelf = roundedPath(new Set(ground.keys()), (side) => 0.95 + 0.2 * wobble(side));
  paint(context, shelf, "deep", { width: 0.7, drop: 0.05 });
  paint(context, shelf, "water", { drop: 0.05 });
  const isOpen = (cell: Cell): boolean =>
    chart.biomes.get(cell) === "water" &&
    STEPS.every((step) => (chart.biomes.get(cell + step) ?? "water") === "water");
  const open = select(patch, isOpen);
  const deep = select(patch, (cell) => open.has(cell) && neighbours(cell).every(isOpen));
  for (const region of [open, deep]) {
    paint(
      context,
      roundedPath(region, (side) => 0.6 + 0.3 * wobble(side)),
      "deep",
      { opacity: 0.5 },
    );
  }
  if (patch.size < SMALLEST_WITH_DETAIL) return;
  const waves = new Path2D();
  for (const cell of select(patch, (cell) => open.has(cell) || !chart.inWorld(cell))) {
    if (scatter(cell, 10) > 0.22) continue;
    const x = centre(cell).x + 0.4 * scatter(cell, 11) - 0.35;
    const y = centre(cell).y + 0.3 * scatter(cell, 12) - 0.15;
    waves.moveTo(x, y);
    for (const start of [x, x + 0.16]) waves.quadraticCurveTo(start + 0.08, y + 0.08, start + 0.16, y);
  }
  paint(context, waves, "foam", { width: 0.03, opacity: 0.4 });
}

/** A river is narrower than its Cells, and a spring narrower still. */
function shoreReach(chart: Chart, side: Side): number {
  const wet = neighbours(side.outside).map((cell) => !chart.inWorld(cell) || chart.ground(cell) === "water");
  const arms = wet.filter(Boolean).length;
  const wide = wet.some((isWet, direction) => isWet && wet[(direction + 1) % 6]);
  if (wide || !arms) return 0.52 + 0.26 * wobble(side);
  return (arms === 1 ? 0.74 : 0.68) + 0.08 * wobble(side);
}

function paintBiomes(patch: Patch, land: Map<Cell, string>): void {
  const { context } = patch;
  const present = [...new Set(land.values())].sort((a, b) => LAYERS.indexOf(a) - LAYERS.indexOf(b));
  // Land reaches into the water Cell beside it, which so needs a colour too.
  const covered = new Map(land);
  for (const [cell, biome] of land) {
    for (const step of STEPS) if (!covered.has(cell + step)) covered.set(cell + step, biome);
  }
  const region = new Set(covered.keys());
  for (const biome of present) {
    const path = roundedPath(region, (side) => 0.5 + 0.3 * wobble(side));
    paint(context, path, `${biome}-shade`, { drop: 0.045 });
    paint(context, path, biome);
    if (patch.size >= SMALLEST_WITH_DETAIL) {
      paint(context, mottles(select(patch, (cell) => land.get(cell) === biome)), `${biome}-shade`, {
        opacity: 0.3,
      });
    }
    for (const cell of region) if (covered.get(cell) === biome) region.delete(cell);
  }
}

function mottles(cells: Set<Cell>): Path2D {
  const path = new Path2D();
  for (const cell of cells) {
    for (const purpose of [20, 30, 40]) {
      const x = centre(cell).x + 0.6 * (scatter(cell, purpose) - 0.5);
      const y = centre(cell).y + 0.46 * (scatter(cell, purpose + 1) - 0.5);
      const radius = 0.03 + 0.13 * scatter(cell, purpose + 2) ** 2;
      path.moveTo(x + radius, y);
      path.ellipse(x, y, radius, radius * 0.55, 0, 0, TAU);
    }
  }
  return path;
}

export function paintGrid(patch: Patch, cells: Set<Cell>, name: string, opacity: number): void {
  if (patch.size < SMALLEST_WITH_DETAIL) return;
  const path = new Path2D();
  for (const cell of cells) {
    for (let direction = 0; direction < 3; direction++) {
      if (!cells.has(neighbour(cell, direction))) continue;
      const [from, to] = [corner(cell, direction - 1), corner(cell, direction)];
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    }
  }
  paint(patch.context, path, name, { width: 1 / patch.size, opacity });
}
