import type { Character } from "#data";
import type { Round, RoundEvent } from "../sim/types";

/** Which model is on show, or that a later choice overtook this one. */
export type ModelOutcome = "animated" | "static" | "procedural" | "superseded";

/** In CSS pixels, from the canvas's top left corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface StageOptions {
  /** Sized by CSS; the stage follows that size. */
  canvas: HTMLCanvasElement;
  quality: "low" | "high" | "auto";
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

export interface StageStats {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
  programs: number;
}

export interface Stage {
  showMonster(character: Character): Promise<ModelOutcome>;
  showGhost(character: Character | null): Promise<void>;
  /** Shows this round's untouched city, with the monster idling in the foreground. */
  showHome(round: Round): void;
  /** Pans the home view so that the whole monster stands in the area that the page leaves free. */
  frameHome(free: Area): void;
  startRound(round: Round): void;
  /** Call after every tick. */
  observe(round: Round, events: readonly RoundEvent[], ghost: Round | null): void;
  draw(frame: Frame): void;
  /** The monster and what is left of the city, composed for the score card. */
  portrait(width: number, height: number): HTMLCanvasElement;
  stats(): StageStats;
  /** Read-only measurements of the scene, for the page's debug interface. */
  probe(): Record<string, unknown>;
}
