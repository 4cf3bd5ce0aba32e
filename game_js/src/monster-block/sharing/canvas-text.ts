import { fonts } from "#data";

export type Pen = CanvasRenderingContext2D;
type Face = keyof typeof fonts;

export interface Lettering {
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

export function createPen(width: number, height: number, language: string): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height, lang: language });
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) throw new Error("The browser gave no 2D canvas.");
  return pen;
}

/** A canvas does not wait for its fonts. One that fails or stalls gives way to the system's. */
export async function loadFonts(text: string): Promise<void> {
  const loads = Object.values(fonts).map((family) => document.fonts.load(`${WEIGHT} 16px ${family}`, text));
  const timeLimit = new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MILLISECONDS));
  await Promise.race([Promise.allSettled(loads), timeLimit]);
}

/** Sets the pen's font for this text, and returns the width that the text will take. */
export function measure(pen: Pen, text: string, { face, size, maxWidth }: Omit<Lettering, "colour">): number {
  const widthAt = (pixels: number) => {
    pen.font = `${WEIGHT} ${pixels}px ${fonts[face]}`;
    return pen.measureText(text).width;
  };
  const fullSize = face === "display" && /\p{Script=Han}/u.test(text) ? size * HAN_SCALE : size;
  const width = widthAt(fullSize);
  return width <= maxWidth ? width : widthAt((fullSize * maxWidth) / width);
}

/** Writes one line with its capitals centred on `y`, and returns its width. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): number {
  const width = measure(pen, text, lettering);
  pen.textAlign = lettering.align ?? "left";
  pen.fillStyle = lettering.colour;
  pen.fillText(text, x, y + pen.measureText("H").actualBoundingBoxAscent / 2);
  return width;
}

export type Box = readonly [x: number, y: number, width: number, height: number];

export function fillRounded(pen: Pen, [x, y, width, height]: Box, radius: number, colour: string): void {
  // `roundRect` would do, but Safari has it only from version 16.
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + width / 2, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.fillStyle = colour;
  pen.fill();
}
