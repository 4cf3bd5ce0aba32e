import { palette } from "#data";
import type { Building } from "../../sim/types";
import { fillRounded, type Pen } from "../lettering";

const { ui } = palette;

/** The city from above: a burst for each building that fell, a tile for each that stands. */
export function paintCityMap(
  pen: Pen,
  buildings: readonly Building[],
  x: number,
  y: number,
  side: number,
): void {
  const columns = Math.sqrt(buildings.length);
  const cell = side / columns;
  buildings.forEach(({ health }, index) => {
    const [left, top] = [x + (index % columns) * cell, y + Math.floor(index / columns) * cell];
    if (health === 0) paintBurst(pen, left + cell / 2, top + cell / 2, cell * 0.54);
    else
      fillRounded(
        pen,
        [left + cell * 0.14, top + cell * 0.14, cell * 0.72, cell * 0.72],
        cell * 0.16,
        ui.inkSoft,
      );
  });
}

function paintBurst(pen: Pen, x: number, y: number, radius: number): void {
  const corners = 16;
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    const reach = corner % 2 ? radius * 0.58 : radius;
    pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  pen.fillStyle = ui.action;
  pen.fill();
}
