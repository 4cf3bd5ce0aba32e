import type { Context2D } from "../../monster-block/sharing/canvas-text";
import { createVideoFrame, paintVideoFrame, type VideoTexts } from "../../monster-block/sharing/video-frame";
import type { Round } from "../../monster-block/sim/types";
import { fileName } from "../share";
import type { GameAudio } from "../sound/player";
import { type CanvasRecording, recordCanvas } from "./canvas-recording";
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

interface RoundRecording {
  frame(round: Round): void;
  setPaused(paused: boolean): void;
  finish(): Promise<Video>;
}

export function createRecorder(scene: HTMLCanvasElement, audio: Pick<GameAudio, "stream">): Recorder {
  let current: RoundRecording | null = null;

  function discard(): void {
    current?.finish().then((video) => video.kind === "ready" && URL.revokeObjectURL(video.url));
    current = null;
  }

  return {
    start(texts) {
      discard();
      current = startRecording(scene, audio, texts);
    },
    frame: (round) => current?.frame(round),
    pause: () => current?.setPaused(true),
    resume: () => current?.setPaused(false),
    finish: () => current?.finish() ?? Promise.resolve({ kind: "empty" }),
    discard,
  };
}

function startRecording(
  scene: HTMLCanvasElement,
  audio: Pick<GameAudio, "stream">,
  texts: VideoTexts,
): RoundRecording {
  const pacer = createPacer();
  let ended: Promise<Video> | null = null;
  let paused = false;
  let sound: MediaStream | null | undefined;
  let context: Context2D | null = null;
  let recording: CanvasRecording | null = null;
  let filmed: Round | null = null;

  function fail(kind: Failure): void {
    ended = Promise.resolve({ kind });
    recording?.stop();
  }

  function capture(round: Round): void {
    context ??= createVideoFrame(scene, texts.language);
    // A track cannot be added later, so the tape waits until the sound has started or been refused.
    if (!recording && sound !== undefined) {
      recording = recordCanvas(context.canvas, sound);
      if (!recording) fail("unsupported");
    }
    if (recording) paintVideoFrame(context, scene, round, texts);
    filmed = round;
  }

  async function makeVideo(): Promise<Video> {
    const recorded = await recording?.stop();
    if (!recorded || !filmed) return { kind: "empty" };
    const file = new File([recorded.blob], fileName(filmed, recorded.container), {
      type: recorded.blob.type,
    });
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
      const decision = pacer.decide(performance.now());
      try {
        if (decision === "giveUp") fail("slow");
        // The final score must be seen, whatever the pace.
        else if (decision === "capture" || round.ending) capture(round);
      } catch {
        fail("unsupported");
      }
    },
    setPaused(value) {
      paused = value;
      pacer.restart();
      recording?.setPaused(value);
    },
    finish() {
      ended ??= makeVideo();
      return ended;
    },
  };
}
