import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { mix, shaded } from "../colours";
import { buildMesh, type MeshBuilder, type Paint } from "../geometry/mesh-builder";
import { block, cutout, type Pair, panel } from "../geometry/shapes";
import type { WindowStyle } from "./designs";

const { trim } = palette;

/** An instance is one wall's row of windows, made for a wall this long and stretched to fit. */
export const ROW_LENGTH = 3.7;
export const SILL = 0.36;

/** Darkest under the lintel, as though set back in the wall. */
export function glazing(height: number): Paint {
  return (y) => mix(trim.windowGlint, trim.window, Math.min(1, 0.35 + y / height));
}

export function arch(width: number, height: number): Pair[] {
  const radius = width / 2;
  const curve = [0, 1, 2, 3, 4, 5].map((step): Pair => {
    const angle = (step / 5) * Math.PI;
    return [Math.cos(angle) * radius, height - radius + Math.sin(angle) * radius];
  });
  return [[-radius, 0], [radius, 0], ...curve];
}

function addWindows(
  builder: MeshBuilder,
  width: number,
  height: number,
  arched: boolean,
  bars: number,
): void {
  const outline = (w: number, h: number) => (arched ? cutout(arch(w, h)) : panel(w, h));
  builder.detail(block(width + 0.24, 0.07, 0.14), trim.ledge, [0, -0.07, 0.07]);
  for (const x of spread(bars, (width * bars) / (bars + 1)))
    builder.detail(panel(0.035, height), trim.ledge, [x, 0, 0.05]);
  builder.detail(outline(width, height), glazing(height), [0, 0, 0.035]);
  builder.detail(outline(width + 0.13, height + 0.065), shaded(trim.ledge, 0.04), [0, 0, 0.02]);
}

export function windowRow(style: WindowStyle): MeshBuilder {
  return buildMesh((builder) => {
    for (const x of spread(style === "wide" ? 2 : 3, ROW_LENGTH - 0.5)) {
      builder.within({ at: [x, SILL, 0] }, () => {
        if (style === "wide") addWindows(builder, 1, 0.6, false, 2);
        else if (style === "arched") addWindows(builder, 0.48, 0.76, true, 0);
        else addWindows(builder, 0.54, 0.64, false, 1);
      });
    }
  });
}
