import type { Pen } from "../../monster-block/sharing/canvas-text";
import { createPicture, paintPicture, type VideoTexts } from "../../monster-block/sharing/video-frame";
import type { Round } from "../../monster-block/sim/types";
import { fileName } from "../share";
import type { GameAudio } from "../sound/player";
import { startTape, type Tape } from "./canvas-recording";
import { createPacer } from "./pacer";

type Failure = "unsupported" | "empty" | "slow";
export type Video = { kind: "ready"; file: File; url: string } | { kind: Failure };

export interface Recorder {
  /** Drops any earlier video. */
  start(texts: VideoTexts): void;
  /** Call straight after the scene is drawn, while WebGL still holds the picture. */
  frame(round: Round): void;
  pause(): void;
  resume(): void;
  finish(): Promise<Video>;
  discard(): void;
}

interface Take {
  frame(round: Round): void;
  setPaused(paused: boolean): void;
  finish(): Promise<Video>;
}

export function createRecorder(scene: HTMLCanvasElement, audio: Pick<GameAudio, "stream">): Recorder {
  let take: Take | null = null;

  function discard(): void {
    take?.finish().then((video) => video.kind === "ready" && URL.revokeObjectURL(video.url));
    take = null;
  }

  return {
    start(texts) {
      discard();
      take = startTake(scene, audio, texts);
    },
    frame: (round) => take?.frame(round),
    pause: () => take?.setPaused(true),
    resume: () => take?.setPaused(false),
    finish: () => take?.finish() ?? Promise.resolve({ kind: "empty" }),
    discard,
  };
}

function startTake(scene: HTMLCanvasElement, audio: Pick<GameAudio, "stream">, texts: VideoTexts): Take {
  const pacer = createPacer();
  let ended: Promise<Video> | null = null;
  let paused = false;
  let sound: MediaStream | null | undefined;
  let pen: Pen | null = null;
  let tape: Tape | null = null;
  let filmed: Round | null = null;

  function fail(kind: Failure): void {
    ended = Promise.resolve({ kind });
    tape?.stop();
  }

  function capture(round: Round): void {
    pen ??= createPicture(scene, texts.language);
    // A track cannot be added later, so the tape waits until the sound has started or been refused.
    if (!tape && sound !== undefined) {
      tape = startTape(pen.canvas, sound);
      if (!tape) fail("unsupported");
    }
    if (tape) paintPicture(pen, scene, round, texts);
    filmed = round;
  }

  async function develop(): Promise<Video> {
    const footage = await tape?.stop();
    if (!footage || !filmed) return { kind: "empty" };
    const file = new File([footage.blob], fileName(filmed, footage.container), { type: footage.blob.type });
    return { kind: "ready", file, url: URL.createObjectURL(file) };
  }

  if (typeof MediaRecorder === "undefined") fail("unsupported");
  else {
    audio.stream().then(
      (stream) => (sound = stream),
      () => (sound = null),
    );
  }

  return {
    frame(round) {
      if (ended || paused) return;
      const verdict = pacer.judge(performance.now());
      try {
        if (verdict === "giveUp") fail("slow");
        // The final score must be seen, whatever the pace.
        else if (verdict === "capture" || round.ending) capture(round);
      } catch {
        fail("unsupported");
      }
    },
    setPaused(value) {
      paused = value;
      pacer.restart();
      tape?.setPaused(value);
    },
    finish() {
      ended ??= develop();
      return ended;
    },
  };
}
