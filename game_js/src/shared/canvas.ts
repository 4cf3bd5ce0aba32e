export type Context2D = CanvasRenderingContext2D;

export function createContext2D(width: number, height: number, language: string): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height, lang: language });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

export type Box = readonly [x: number, y: number, width: number, height: number];

export function fillRounded(
  context: Context2D,
  [x, y, width, height]: Box,
  radius: number,
  colour: string,
): void {
  // `roundRect` would do, but Safari has it only from version 16.
  const [right, bottom] = [x + width, y + height];
  context.beginPath();
  context.moveTo(x + width / 2, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.fillStyle = colour;
  context.fill();
}
