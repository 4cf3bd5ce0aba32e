import { fonts } from "#data";
import type { Context2D } from "../../shared/canvas";

type Face = keyof typeof fonts;

export interface TextStyle {
  face: Face;
  /** In pixels; it shrinks as far as it must to fit `maxWidth`. */
  size: number;
  colour: string;
  maxWidth: number;
  align?: "left" | "center" | "right";
}

const WEIGHT = 800;
const FONT_WAIT_MILLISECONDS = 5000;
// Han characters fill their em square, and would dwarf condensed capitals of the same size.
const HAN_SCALE = 0.82;

/** A canvas does not wait for its fonts. One that fails or stalls gives way to the system's. */
export async function loadFonts(text: string): Promise<void> {
  const loads = Object.values(fonts).map((family) => document.fonts.load(`${WEIGHT} 16px ${family}`, text));
  const timeLimit = new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MILLISECONDS));
  await Promise.race([Promise.allSettled(loads), timeLimit]);
}

/** Sets the font for this text, and returns the width that the text will take. */
export function measure(
  context: Context2D,
  text: string,
  { face, size, maxWidth }: Omit<TextStyle, "colour">,
): number {
  const widthAt = (pixels: number) => {
    context.font = `${WEIGHT} ${pixels}px ${fonts[face]}`;
    return context.measureText(text).width;
  };
  const fullSize = face === "display" && /\p{Script=Han}/u.test(text) ? size * HAN_SCALE : size;
  const width = widthAt(fullSize);
  return width <= maxWidth ? width : widthAt((fullSize * maxWidth) / width);
}

/** Writes one line with its capitals centred on `y`, and returns its width. */
export function write(context: Context2D, text: string, x: number, y: number, style: TextStyle): number {
  const width = measure(context, text, style);
  context.textAlign = style.align ?? "left";
  context.fillStyle = style.colour;
  context.fillText(text, x, y + context.measureText("H").actualBoundingBoxAscent / 2);
  return width;
}
