import { type Context2D, createContext2D } from "../canvas";

export interface Size {
  width: number;
  height: number;
}

const MAX_PIXELS = 1280 * 720;
// H.264 codes in blocks of 16 pixels, and some phones' encoders take nothing else.
const BLOCK = 16;
// A resize up to this change of shape is cropped; a phone turned on its side is shown whole.
const MAX_CROP = 1.35;

/** A canvas whose size never changes, because a resize corrupts an MP4. */
export function createVideoFrame({ width, height }: Size, language: string): Context2D {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
  const side = (pixels: number) => BLOCK * Math.max(1, Math.round((pixels * scale) / BLOCK));
  return createContext2D(side(width), side(height), language);
}

export function paintScene(context: Context2D, scene: HTMLCanvasElement, backdrop: string): void {
  if (scene.width === 0 || scene.height === 0) return;
  const { width, height } = context.canvas;
  const scales = [width / scene.width, height / scene.height];
  const [contain, cover] = [Math.min(...scales), Math.max(...scales)];
  const scale = cover / contain <= MAX_CROP ? cover : contain;
  const [drawnWidth, drawnHeight] = [scene.width * scale, scene.height * scale];
  context.fillStyle = backdrop;
  context.fillRect(0, 0, width, height);
  context.drawImage(scene, (width - drawnWidth) / 2, (height - drawnHeight) / 2, drawnWidth, drawnHeight);
}
