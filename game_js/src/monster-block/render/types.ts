import type { Character } from "#data";
import type { ModelKind } from "../../shared/character/loader";
import type { QualitySetting } from "../../shared/render/quality";
import type { Ghost, Round } from "../sim";

/** Which model is on show, or that a later choice overtook this one. */
export type ModelOutcome = ModelKind | "superseded";

/** In CSS pixels, from the canvas's top left corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface RendererOptions {
  /** Sized by CSS; the renderer follows that size. */
  canvas: HTMLCanvasElement;
  quality: QualitySetting;
  reducedMotion: () => boolean;
}

export interface Frame {
  round: Round;
  ghost: Round | null;
  /** How far the clock is from the previous tick to the latest, from 0 to 1. */
  alpha: number;
  /** How far to advance animations and effects; 0 while paused. */
  seconds: number;
}

export interface MomentRequest {
  width: number;
  height: number;
  monster: Character;
  /** The player's round, from its first tick. */
  replay: () => Ghost;
}

export interface RendererStats {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
  programs: number;
}
