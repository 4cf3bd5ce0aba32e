import type { Context2D } from "../../../shared/canvas";
import type { Chart } from "../chart";
import type { Cell } from "../hex";

/** A piece of the map being painted. The context's unit is a Cell's width. */
export interface Patch {
  context: Context2D;
  chart: Chart;
  /** Those of the piece and a margin round it, from north to south. */
  cells: Cell[];
  /** A Cell's width in the canvas's pixels. */
  pixels: number;
  /** A Cell's width in CSS pixels, which decides how much detail shows. */
  size: number;
}

export function select({ cells }: Patch, belongs: (cell: Cell) => unknown): Set<Cell> {
  return new Set(cells.filter(belongs));
}
