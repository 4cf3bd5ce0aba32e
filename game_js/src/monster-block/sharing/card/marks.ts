import { encode } from "uqr";
import { palette } from "#data";
import { type Context2D, fillRounded } from "../../../shared/canvas";
import type { Building } from "../../sim/types";

const { ui } = palette;

/** The city from above: a burst for each building that fell, a tile for each that stands. */
export function paintCityMap(
  context: Context2D,
  buildings: readonly Building[],
  x: number,
  y: number,
  side: number,
): void {
  const columns = Math.sqrt(buildings.length);
  const cell = side / columns;
  buildings.forEach(({ health }, index) => {
    const [left, top] = [x + (index % columns) * cell, y + Math.floor(index / columns) * cell];
    if (health === 0) paintBurst(context, left + cell / 2, top + cell / 2, cell * 0.54);
    else
      fillRounded(
        context,
        [left + cell * 0.14, top + cell * 0.14, cell * 0.72, cell * 0.72],
        cell * 0.16,
        ui.inkSoft,
      );
  });
}

/** A picture cannot be clicked, but WeChat and phone cameras open the link in a QR code. */
export function paintCode(context: Context2D, link: string, x: number, y: number, side: number): void {
  const { data, size } = encode(link, { border: 2 });
  // Whole pixels keep the modules' edges sharp.
  const unit = Math.floor(side / size);
  const inset = Math.round((side - unit * size) / 2);
  fillRounded(context, [x, y, side, side], 14, ui.paper);
  context.fillStyle = ui.forest;
  data.forEach((modules, row) => {
    modules.forEach((isDark, column) => {
      if (isDark) context.fillRect(x + inset + column * unit, y + inset + row * unit, unit, unit);
    });
  });
}

function paintBurst(context: Context2D, x: number, y: number, radius: number): void {
  const corners = 16;
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    const reach = corner % 2 ? radius * 0.58 : radius;
    context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  context.fillStyle = ui.action;
  context.fill();
}
