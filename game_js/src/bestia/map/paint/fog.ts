import { TAU } from "../../../shared/easing";
import { type Cell, centre, type Point, STEPS, scatter } from "../hex";
import { across, borders, roundedPath, wobble } from "../outline";
import { blankContext, colour, paint } from "./brush";
import { type Patch, select } from "./patch";

const HAZE_PIXELS = 64;
let haze: HTMLCanvasElement | undefined;

/** Two banks of cloud, the lower with a haze that thins out over the uncovered land. */
export function paintFog(patch: Patch): void {
  const { context, chart } = patch;
  const fog = select(patch, (cell) => chart.underFog(cell));
  if (!fog.size) return;
  haze ??= makeHaze();
  for (const cell of fog) {
    if (!STEPS.some((step) => chart.biomes.has(cell + step))) continue;
    const { x, y } = centre(cell);
    context.drawImage(haze, x - 1.15, y - 0.95, 2.3, 1.9);
  }
  const lower = cloudBank(fog, 0.16, 0.33);
  paint(context, lower, "ink", { drop: 0.15, opacity: 0.07 });
  paint(context, lower, "fog-shade", { drop: 0.06 });
  paint(context, lower, "fog");

  const thick = select(patch, (cell) => fog.has(cell) && STEPS.every((step) => chart.underFog(cell + step)));
  const upper = cloudBank(thick, 0.1, 0.46);
  paint(context, upper, "fog-shade", { drop: 0.09, opacity: 0.55 });
  paint(context, upper, "fog-thick");

  const clouds = new Path2D();
  for (const cell of thick) {
    if (scatter(cell, 50) < 0.06 && STEPS.every((step) => thick.has(cell + step))) addCloud(clouds, cell);
  }
  paint(context, clouds, "fog-shade", { drop: 0.08, opacity: 0.45 });
  paint(context, clouds, "cloud");
}

function cloudBank(region: Set<Cell>, reach: number, puff: number): Path2D {
  const path = roundedPath(region, () => reach + 0.1);
  for (const side of borders(region).flat())
    addPuff(path, across(side, reach), puff * (1 + 0.7 * wobble(side)));
  return path;
}

function addCloud(path: Path2D, cell: Cell): void {
  const { x, y } = centre(cell);
  const size = 0.3 + 0.3 * scatter(cell, 51);
  addPuff(path, { x, y: y - 0.2 * size }, size);
  addPuff(path, { x: x - size, y: y + 0.1 * size }, size * (0.55 + 0.2 * scatter(cell, 52)));
  addPuff(path, { x: x + size, y: y + 0.1 * size }, size * (0.55 + 0.2 * scatter(cell, 53)));
}

function addPuff(path: Path2D, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.ellipse(x, y, radius, radius * 0.8, 0, 0, TAU);
}

function makeHaze(): HTMLCanvasElement {
  const context = blankContext(HAZE_PIXELS);
  const middle = HAZE_PIXELS / 2;
  context.fillStyle = colour("cloud");
  context.globalAlpha = 0.05;
  for (let radius = middle; radius > middle * 0.4; radius--) {
    context.beginPath();
    context.arc(middle, middle, radius, 0, TAU);
    context.fill();
  }
  return context.canvas;
}
