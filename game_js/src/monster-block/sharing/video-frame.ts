import { palette } from "#data";
import { type Context2D, fillRounded } from "../../shared/canvas";
import { paintScene, type Size } from "../../shared/video/frame";
import type { VideoContent } from "../../shared/video/recorder";
import { type Round, TICKS_PER_SECOND } from "../sim/types";
import { measure, write } from "./canvas-text";
import { fileName } from "./summary";

export interface VideoTexts {
  language: string;
  game: string;
  formatScore(score: number): string;
  rival?: { label: string; score(): number } | undefined;
}

const URGENT_SECONDS = 5;
// The overlay is laid out for a picture whose shorter side is this long.
const LAYOUT_SIDE = 540;
const MARGIN = 20;
const CHIP_HEIGHT = 64;
const SMALL = 0.6;
const { ui } = palette;

export function roundVideo(texts: VideoTexts): VideoContent<Round> {
  return {
    language: texts.language,
    paint: (context, scene, round) => paintVideoFrame(context, scene, round, texts),
    isFinal: (round) => round.ending !== null,
    fileName,
  };
}

function paintVideoFrame(
  context: Context2D,
  scene: HTMLCanvasElement,
  round: Round,
  texts: VideoTexts,
): void {
  paintScene(context, scene, ui.cream);
  const { width, height } = context.canvas;
  const scale = Math.min(width, height) / LAYOUT_SIDE;
  context.save();
  context.scale(scale, scale);
  paintOverlay(context, { width: width / scale, height: height / scale }, round, texts);
  context.restore();
}

function paintOverlay(context: Context2D, { width, height }: Size, round: Round, texts: VideoTexts): void {
  const seconds = Math.ceil(round.ticksLeft / TICKS_PER_SECOND);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const scoreWidth = chip(context, texts.formatScore(round.score), MARGIN, MARGIN, ui.forest, ui.paper);
  if (round.multiplier > 1)
    chip(context, `×${round.multiplier}`, MARGIN + scoreWidth + 8, MARGIN, ui.action, ui.forest);

  if (texts.rival) {
    const rival = `${texts.rival.label} ${texts.formatScore(texts.rival.score())}`;
    smallChip(context, rival, MARGIN + CHIP_HEIGHT + 8, palette.effects.ghost);
  }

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

  smallChip(
    context,
    texts.game.toLocaleUpperCase(texts.language),
    height - MARGIN - CHIP_HEIGHT * SMALL,
    ui.paper,
  );
}

function smallChip(context: Context2D, text: string, y: number, fill: string): void {
  context.save();
  context.translate(MARGIN, y);
  context.scale(SMALL, SMALL);
  chip(context, text, 0, 0, fill, ui.ink);
  context.restore();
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
