/** What is drawn over the chunks in each frame. The context's unit is a Cell's width. */

import type { Context2D } from "../../../shared/canvas";
import { TAU } from "../../../shared/easing";
import { type Cell, cellOf, centre } from "../hex";
import { hexagonalPath } from "../outline";
import type { Trip } from "../trip";
import { paint } from "./brush";

export function paintRoutes(context: Context2D, trips: Trip[], size: number): void {
  const [routes, ends] = [new Path2D(), new Path2D()];
  for (const trip of trips) {
    const [from, to] = [centre(cellOf(trip.start)), centre(cellOf(trip.target))];
    routes.moveTo(to.x, to.y);
    routes.lineTo(from.x, from.y);
    ends.moveTo(to.x + 0.24, to.y);
    ends.ellipse(to.x, to.y, 0.24, 0.17, 0, 0, TAU);
  }
  const dashes = [1 / size, 10 / size];
  paint(context, routes, "foam", { width: 7.5 / size, dashes });
  paint(context, routes, "ink", { width: 4 / size, dashes });
  paint(context, ends, "foam", { width: 6 / size });
  paint(context, ends, "ink", { width: 2.5 / size });
}

export function paintSelection(context: Context2D, cell: Cell, size: number): void {
  const path = hexagonalPath(new Set([cell]));
  paint(context, path, "foam", { opacity: 0.22 });
  paint(context, path, "ink", { width: 7 / size });
  paint(context, path, "selection", { width: 3.5 / size });
}

export function paintHover(context: Context2D, cell: Cell, size: number): void {
  const path = hexagonalPath(new Set([cell]));
  paint(context, path, "ink", { width: 4.5 / size, opacity: 0.3 });
  paint(context, path, "foam", { width: 2.5 / size });
}
