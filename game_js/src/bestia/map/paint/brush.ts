import type { Context2D } from "../../../shared/canvas";

const colours = new Map<string, string>();

/** A colour of the palette's `[map]` table. */
export function colour(name: string): string {
  const known = colours.get(name);
  if (known) return known;
  const style = getComputedStyle(document.documentElement);
  const found = style.getPropertyValue(`--map-${name}`).trim();
  colours.set(name, found);
  return found;
}

interface Paint {
  /** Strokes instead of filling. */
  width?: number;
  opacity?: number;
  /** How far to the south, which gives a shape its thickness. */
  drop?: number;
  dashes?: number[];
}

export function paint(context: Context2D, path: Path2D, name: string, how: Paint = {}): void {
  context.save();
  context.globalAlpha = how.opacity ?? 1;
  context.translate(0, how.drop ?? 0);
  if (how.width) {
    context.strokeStyle = colour(name);
    context.lineWidth = how.width;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.setLineDash(how.dashes ?? []);
    context.stroke(path);
  } else {
    context.fillStyle = colour(name);
    context.fill(path);
  }
  context.restore();
}

export function blankContext(side: number, opaque = false): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { alpha: !opaque });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}
