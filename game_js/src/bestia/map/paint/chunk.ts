import type { Context2D } from "../../../shared/canvas";
import type { Chart } from "../chart";
import { type Area, cellsIn } from "../hex";
import { paintHeart, paintRange, paintTerritories } from "./borders";
import { colour } from "./brush";
import { paintFog } from "./fog";
import { paintGrid, paintGround } from "./ground";
import { select } from "./patch";
import { paintScenery, type Scenery } from "./scenery";

/** No Cell farther than this from a chunk changes how it looks. */
const MARGIN = 3;

/** All that does not move. `density` is the canvas's pixels to a CSS pixel. */
export function paintChunk(
  context: Context2D,
  area: Area,
  chart: Chart,
  scenery: Scenery,
  density: number,
): void {
  const pixels = context.canvas.width / (area.right - area.left);
  const patch = { context, chart, cells: cellsIn(area, MARGIN), pixels, size: pixels / density };
  context.resetTransform();
  context.fillStyle = colour("ocean");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(pixels, 0, 0, pixels, -area.left * pixels, -area.top * pixels);
  paintGround(patch);
  paintGrid(
    patch,
    select(patch, (cell) => chart.biomes.has(cell)),
    "ink",
    0.07,
  );
  paintFog(patch);
  paintGrid(
    patch,
    select(patch, (cell) => chart.inRange.has(cell) && chart.underFog(cell)),
    "range",
    0.13,
  );
  paintHeart(patch);
  paintTerritories(patch);
  paintScenery(patch, scenery);
  paintRange(patch);
}
