import { type VideoFormat, videoFormats } from "./formats";
import { withDuration } from "./webm";

export interface RecordedVideo {
  blob: Blob;
  container: VideoFormat["container"];
}

export interface CanvasRecording {
  setPaused(paused: boolean): void;
  /** Null if nothing usable came of it. */
  stop(): Promise<RecordedVideo | null>;
}

const VIDEO_BITS_PER_SECOND = 3_000_000;
const STOP_WAIT_MILLISECONDS = 15_000;

/** Records a canvas in the best format that really starts; null if none does. */
export function recordCanvas(canvas: HTMLCanvasElement, sound: MediaStream | null): CanvasRecording | null {
  const soundTracks = sound?.getAudioTracks() ?? [];
  const stream = new MediaStream([...canvas.captureStream().getVideoTracks(), ...soundTracks]);
  for (const format of videoFormats(soundTracks.length > 0, (type) => MediaRecorder.isTypeSupported(type))) {
    try {
      return record(stream, format);
    } catch {
      // A browser may list an encoder that this device lacks.
    }
  }
  releaseCanvas(stream);
  return null;
}

function record(stream: MediaStream, { mimeType, container }: VideoFormat): CanvasRecording {
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: VIDEO_BITS_PER_SECOND });
  const chunks: Blob[] = [];
  recorder.addEventListener("dataavailable", ({ data }) => chunks.push(data));
  const endedWell = new Promise<boolean>((resolve) => {
    recorder.addEventListener("stop", () => resolve(true));
    recorder.addEventListener("error", () => resolve(false));
  });
  // Without a timeslice, Chromium writes a file that has a duration and can be sought in.
  recorder.start();
  let milliseconds = 0;
  let recordingSince = performance.now();

  function setPaused(paused: boolean): void {
    if (paused && recorder.state === "recording") {
      milliseconds += performance.now() - recordingSince;
      recorder.pause();
    } else if (!paused && recorder.state === "paused") {
      recordingSince = performance.now();
      recorder.resume();
    }
  }

  return {
    setPaused,
    async stop() {
      if (recorder.state === "recording") milliseconds += performance.now() - recordingSince;
      if (recorder.state !== "inactive") recorder.stop();
      const timeLimit = new Promise<false>((resolve) => setTimeout(resolve, STOP_WAIT_MILLISECONDS, false));
      const isWhole = await Promise.race([endedWell, timeLimit]);
      releaseCanvas(stream);
      // Share sheets refuse a type that names its codecs.
      const blob = new Blob(chunks, { type: `video/${container}` });
      if (!isWhole || blob.size === 0) return null;
      return { container, blob: container === "webm" ? await withDuration(blob, milliseconds) : blob };
    },
  };
}

/** The sound's track is shared with later rounds, and stays live. */
function releaseCanvas(stream: MediaStream): void {
  for (const track of stream.getVideoTracks()) track.stop();
}
