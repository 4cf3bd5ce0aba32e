export type QualitySetting = "low" | "high" | "auto";

export interface Level {
  pixelRatio: number;
  /** The side of the shadow map; 0 for none. */
  shadows: number;
}

const LEVELS: readonly Level[] = [
  { pixelRatio: 1.65, shadows: 2048 },
  { pixelRatio: 1.25, shadows: 2048 },
  { pixelRatio: 1, shadows: 1024 },
  { pixelRatio: 0.85, shadows: 1024 },
  { pixelRatio: 0.75, shadows: 0 },
];
const LOW: Level = { pixelRatio: 1, shadows: 0 };
/** Outside a round nothing is being steered, so the picture matters more than the frame rate. */
const LOWEST_IN_MENUS = 2;
/** Longer than the 30 frames a second that a phone's battery saver allows. */
const SLOW_FRAME_SECONDS = 1 / 27;
const WINDOW = { seconds: 1.5, frames: 8 };

/** Steps down while most frames are slow. It never steps back up, which would flicker. */
export class Quality {
  private step = 0;
  private window = { seconds: 0, frames: 0, slow: 0 };

  constructor(private readonly setting: QualitySetting) {}

  level(inRound: boolean): Level {
    if (this.setting === "low") return LOW;
    return LEVELS[inRound ? this.step : Math.min(this.step, LOWEST_IN_MENUS)] as Level;
  }

  record(frameSeconds: number, inRound: boolean): void {
    if (this.setting !== "auto" || frameSeconds === 0) return;
    const { window } = this;
    window.seconds += frameSeconds;
    window.frames++;
    if (frameSeconds > SLOW_FRAME_SECONDS) window.slow++;
    if (window.seconds < WINDOW.seconds || window.frames < WINDOW.frames) return;
    const lowest = inRound ? LEVELS.length - 1 : LOWEST_IN_MENUS;
    if (window.slow > window.frames / 2 && this.step < lowest) this.step++;
    this.window = { seconds: 0, frames: 0, slow: 0 };
  }
}
