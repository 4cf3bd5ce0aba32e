import { palette } from "#data";
import { type Round, TICKS_PER_SECOND } from "../sim/types";
import { type Context2D, createContext2D, fillRounded, measure, write } from "./canvas-text";

export interface VideoTexts {
  language: string;
  game: string;
  formatScore(score: number): string;
}

interface Size {
  width: number;
  height: number;
}

const MAX_PIXELS = 1280 * 720;
// H.264 codes in blocks of 16 pixels, and some phones' encoders take nothing else.
const BLOCK = 16;
// A resize up to this change of shape is cropped; a phone turned on its side is shown whole.
const MAX_CROP = 1.35;
const URGENT_SECONDS = 5;
// The overlay is laid out for a picture whose shorter side is this long.
const LAYOUT_SIDE = 540;
const MARGIN = 20;
const CHIP_HEIGHT = 64;
const { ui } = palette;

/** A canvas whose size never changes, because a resize corrupts an MP4. */
export function createVideoFrame({ width, height }: Size, language: string): Context2D {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
  const side = (pixels: number) => BLOCK * Math.max(1, Math.round((pixels * scale) / BLOCK));
  return createContext2D(side(width), side(height), language);
}

export function paintVideoFrame(
  context: Context2D,
  scene: HTMLCanvasElement,
  round: Round,
  texts: VideoTexts,
): void {
  paintScene(context, scene);
  const { width, height } = context.canvas;
  const scale = Math.min(width, height) / LAYOUT_SIDE;
  context.save();
  context.scale(scale, scale);
  paintOverlay(context, { width: width / scale, height: height / scale }, round, texts);
  context.restore();
}

function paintScene(context: Context2D, scene: HTMLCanvasElement): void {
  if (scene.width === 0 || scene.height === 0) return;
  const { width, height } = context.canvas;
  const scales = [width / scene.width, height / scene.height];
  const [contain, cover] = [Math.min(...scales), Math.max(...scales)];
  const scale = cover / contain <= MAX_CROP ? cover : contain;
  const [drawnWidth, drawnHeight] = [scene.width * scale, scene.height * scale];
  context.fillStyle = ui.cream;
  context.fillRect(0, 0, width, height);
  context.drawImage(scene, (width - drawnWidth) / 2, (height - drawnHeight) / 2, drawnWidth, drawnHeight);
}

function paintOverlay(context: Context2D, { width, height }: Size, round: Round, texts: VideoTexts): void {
  const seconds = Math.ceil(round.ticksLeft / TICKS_PER_SECOND);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const scoreWidth = chip(context, texts.formatScore(round.score), MARGIN, MARGIN, ui.forest, ui.paper);
  if (round.multiplier > 1)
    chip(context, `×${round.multiplier}`, MARGIN + scoreWidth + 8, MARGIN, ui.action, ui.forest);

  const clockWidth = 124;
  const isUrgent = seconds <= URGENT_SECONDS;
  const left = width - MARGIN - clockWidth;
  chip(
    context,
    clock,
    left,
    MARGIN,
    isUrgent ? ui.danger : ui.paper,
    isUrgent ? ui.paper : ui.ink,
    clockWidth,
  );

  context.translate(MARGIN, height - MARGIN - CHIP_HEIGHT * 0.6);
  context.scale(0.6, 0.6);
  chip(context, texts.game.toLocaleUpperCase(texts.language), 0, 0, ui.paper, ui.ink);
}

/** Returns its width, which follows the text unless it is given. */
function chip(
  context: Context2D,
  text: string,
  x: number,
  y: number,
  fill: string,
  colour: string,
  fixed?: number,
): number {
  const style = { face: "display", size: 50, colour, maxWidth: 420, align: "center" } as const;
  const width = fixed ?? measure(context, text, style) + 36;
  fillRounded(context, [x, y, width, CHIP_HEIGHT], 16, fill);
  write(context, text, x + width / 2, y + CHIP_HEIGHT / 2, style);
  return width;
}
