import type { Context2D } from "../canvas";
import type { SoundStream } from "../sound/player";
import { type CanvasRecording, recordCanvas } from "./canvas-recording";
import { createVideoFrame } from "./frame";
import { createPacer } from "./pacer";

type Failure = "unsupported" | "empty" | "slow";
export type Video = { kind: "ready"; file: File; url: string } | { kind: Failure };

/** What a video shows of a game whose state is a `State`. */
export interface VideoContent<State> {
  language: string;
  paint(context: Context2D, scene: HTMLCanvasElement, state: State): void;
  /** A final state is captured whatever the pace. */
  isFinal(state: State): boolean;
  fileName(last: State, extension: string): string;
}

export interface Recorder<State> {
  /** Drops any earlier video. */
  start(content: VideoContent<State>): void;
  /** Call straight after the scene is drawn, while WebGL still holds the picture. */
  frame(state: State): void;
  pause(): void;
  resume(): void;
  finish(): Promise<Video>;
  discard(): void;
}

interface Recording<State> {
  frame(state: State): void;
  setPaused(paused: boolean): void;
  finish(): Promise<Video>;
}

export function createRecorder<State>(scene: HTMLCanvasElement, audio: SoundStream): Recorder<State> {
  let current: Recording<State> | null = null;

  function discard(): void {
    current?.finish().then((video) => video.kind === "ready" && URL.revokeObjectURL(video.url));
    current = null;
  }

  return {
    start(content) {
      discard();
      current = startRecording(scene, audio, content);
    },
    frame: (state) => current?.frame(state),
    pause: () => current?.setPaused(true),
    resume: () => current?.setPaused(false),
    finish: () => current?.finish() ?? Promise.resolve({ kind: "empty" }),
    discard,
  };
}

function startRecording<State>(
  scene: HTMLCanvasElement,
  audio: SoundStream,
  content: VideoContent<State>,
): Recording<State> {
  const pacer = createPacer();
  let ended: Promise<Video> | null = null;
  let paused = false;
  let sound: MediaStream | null | undefined;
  let context: Context2D | null = null;
  let recording: CanvasRecording | null = null;
  let lastState: State | null = null;

  function fail(kind: Failure): void {
    ended = Promise.resolve({ kind });
    recording?.stop();
  }

  function capture(state: State): void {
    context ??= createVideoFrame(scene, content.language);
    // A track cannot be added later, so recording waits until the sound has started or been refused.
    if (!recording && sound !== undefined) {
      recording = recordCanvas(context.canvas, sound);
      if (!recording) fail("unsupported");
    }
    if (recording) content.paint(context, scene, state);
    lastState = state;
  }

  async function makeVideo(): Promise<Video> {
    const recorded = await recording?.stop();
    if (!recorded || lastState === null) return { kind: "empty" };
    const file = new File([recorded.blob], content.fileName(lastState, recorded.container), {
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
    frame(state) {
      if (ended || paused) return;
      const decision = pacer.decide(performance.now());
      try {
        if (decision === "giveUp") fail("slow");
        else if (decision === "capture" || content.isFinal(state)) capture(state);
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
