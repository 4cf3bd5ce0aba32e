import { hashText } from "../../../shared/deterministic/random";
import type { Territory } from "../chart";
import { between, centre, distance, MIDDLE, neighbour } from "../hex";
import { borders, hexagonalPath, roundedPath } from "../outline";
import { paint } from "./brush";
import { type Patch, select } from "./patch";

const NEIGHBOUR_COLOURS = 4;

function territoryColour({ own, name }: Pick<Territory, "own" | "name">): string {
  return own ? "own" : `neighbour-${1 + (hashText(name) % NEIGHBOUR_COLOURS)}`;
}

export function paintTerritories({ context, chart, cells, size }: Patch): void {
  const width = Math.max(0.05, 2 / size);
  for (const territory of new Set(cells.flatMap((cell) => chart.owners.get(cell) ?? []))) {
    const path = hexagonalPath(territory.cells);
    const name = territoryColour(territory);
    paint(context, path, name, { opacity: 0.28 });
    paint(context, path, "foam", { width: width * 1.9 });
    paint(context, path, name, { width });
  }
}

/** Where it lies is no secret, so it shows through the fog. */
export function paintHeart(patch: Patch): void {
  const { context, chart, size } = patch;
  const heart = select(patch, (cell) => distance(cell, MIDDLE) < chart.heart);
  const path = roundedPath(heart, () => 0.5);
  paint(context, path, "heart", { opacity: 0.12 });
  paint(context, path, "heart", { width: Math.max(0.07, 2 / size), opacity: 0.75 });
}

/** A dash on each side of a Cell. A dashed stroke would start afresh in each chunk. */
export function paintRange(patch: Patch): void {
  const { context, chart, size } = patch;
  const path = new Path2D();
  for (const { inside, outside, direction } of borders(
    select(patch, (cell) => chart.inRange.has(cell)),
  ).flat()) {
    if (!chart.inWorld(inside) || !chart.inWorld(outside)) continue;
    const next = neighbour(inside, direction + 1);
    const from = between(centre(inside), centre(outside), 0.5);
    const to = between(centre(next), centre(chart.inRange.has(next) ? outside : inside), 0.5);
    const end = between(from, to, 0.5);
    path.moveTo(from.x, from.y);
    path.lineTo(end.x, end.y);
  }
  const width = Math.max(0.04, 1.5 / size);
  paint(context, path, "foam", { width: width * 2, opacity: 0.7 });
  paint(context, path, "range", { width });
}
