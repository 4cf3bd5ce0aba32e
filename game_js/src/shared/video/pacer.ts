export type FrameDecision = "capture" | "skip" | "giveUp";

export interface Pacer {
  /** What to do with the frame drawn at this time, in milliseconds. */
  decide(now: number): FrameDecision;
  /** Call after a pause, so that it is not taken for one slow frame. */
  restart(): void;
}

/** `probing` captures nothing for a moment, to see how the game runs without the recorder. */
type Phase = "full" | "half" | "probing" | "settled";

const CAPTURE_RATE: Record<Phase, number> = { full: 30, half: 15, probing: 0, settled: 15 };
const WINDOW_MILLISECONDS = 2000;
const PROBE_MILLISECONDS = 500;
// All in frames a second. Phones that save power hold 30, which must still count as smooth.
const SMOOTH_RATE = 26;
const PLAYABLE_RATE = 18;
const WATCHABLE_RATE = 2;
const UNWATCHABLE_WINDOWS = 4;
// Frames come on the screen's beat, a little early or late.
const JITTER_MILLISECONDS = 4;

/** Thins the video when the game slows, and gives it up if the recorder is the cause or it is a slide show. */
export function createPacer(): Pacer {
  let phase: Phase = "full";
  let windowStart: number | null = null;
  let frames = 0;
  let unwatchable = 0;
  let lastCapture = -Infinity;

  function nextPhase(rate: number): Phase | "giveUp" {
    unwatchable = rate < WATCHABLE_RATE ? unwatchable + 1 : 0;
    if (unwatchable >= UNWATCHABLE_WINDOWS) return "giveUp";
    if (phase === "full") return rate < SMOOTH_RATE ? "half" : "full";
    if (phase === "probing") return rate >= SMOOTH_RATE ? "giveUp" : "settled";
    if (phase === "half" && rate < PLAYABLE_RATE) return "probing";
    return phase === "half" && rate >= 2 * SMOOTH_RATE ? "full" : phase;
  }

  return {
    decide(now) {
      frames = windowStart === null ? 0 : frames + 1;
      windowStart ??= now;
      const elapsed = now - windowStart;
      if (elapsed >= (phase === "probing" ? PROBE_MILLISECONDS : WINDOW_MILLISECONDS)) {
        const next = nextPhase((1000 * frames) / elapsed);
        if (next === "giveUp") return next;
        [phase, windowStart, frames] = [next, now, 0];
      }
      if (now - lastCapture < 1000 / CAPTURE_RATE[phase] - JITTER_MILLISECONDS) return "skip";
      lastCapture = now;
      return "capture";
    },
    restart() {
      windowStart = null;
    },
  };
}
