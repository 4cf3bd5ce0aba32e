import type { Round, RoundEvent } from "../../monster-block/sim/types";
import { type Cue, cuesOf } from "../../monster-block/sound/cues";
import { createSynth, type Synth } from "./synth";

export interface GameAudio {
  /** Call after every tick, even one without events: the last seconds are counted aloud. */
  observe(round: Round, events: readonly RoundEvent[]): void;
  play(sound: "select" | "start" | "best"): void;
  setMuted(muted: boolean): void;
  /** The game's sound, muted or not, for the video; null if the browser refuses to play any. */
  stream(): Promise<MediaStream | null>;
}

interface AudioGraph {
  context: AudioContext;
  synth: Synth;
  speaker: GainNode;
  tap?: MediaStream;
}

// Browsers disagree on which of these unlock sound, and iOS locks it again after a call or a switch of app.
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];
const WAKE_MILLISECONDS = 700;
// A sound that waited longer than this for the context to wake no longer matches the picture.
const STALE_MILLISECONDS = 250;

export function createAudio(startsMuted: boolean): GameAudio {
  let muted = startsMuted;
  let graph: AudioGraph | null = null;
  let refused = false;
  let waking: Promise<AudioGraph | null> | null = null;

  /** Resolves once sound is running, or with null if it will not start. */
  function wake(): Promise<AudioGraph | null> {
    try {
      if (!refused && (!graph || graph.context.state === "closed")) graph = buildGraph(muted);
    } catch {
      refused = true;
    }
    if (!graph || graph.context.state === "running") return Promise.resolve(graph);
    waking = resume(graph);
    return waking;
  }

  function perform(cues: readonly Cue[]): void {
    if (cues.length === 0) return;
    const playOn = ({ synth }: AudioGraph) => {
      for (const cue of cues) synth.play(cue);
    };
    if (graph?.context.state === "running") {
      playOn(graph);
      return;
    }
    const asked = performance.now();
    waking?.then((woken) => woken && performance.now() - asked < STALE_MILLISECONDS && playOn(woken));
  }

  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => graph && !document.hidden && wake());

  return {
    observe: (round, events) => perform(cuesOf(round, events)),
    play(sound) {
      // A gamepad's press is no DOM event, yet some browsers count it as a gesture.
      wake();
      perform([{ sound }]);
    },
    setMuted(value) {
      muted = value;
      graph?.speaker.gain.setTargetAtTime(muted ? 0 : 1, graph.context.currentTime, 0.01);
    },
    async stream() {
      const woken = await wake();
      if (!woken) return null;
      woken.tap ??= tap(woken);
      return woken.tap;
    },
  };
}

function buildGraph(muted: boolean): AudioGraph {
  const context = new AudioContext();
  const synth = createSynth(context);
  const speaker = new GainNode(context, { gain: muted ? 0 : 1 });
  synth.output.connect(speaker).connect(context.destination);
  return { context, synth, speaker };
}

/** `resume` stays pending for ever where autoplay is refused, hence the time limit. */
async function resume(graph: AudioGraph): Promise<AudioGraph | null> {
  const timeLimit = new Promise((resolve) => setTimeout(resolve, WAKE_MILLISECONDS));
  await Promise.race([graph.context.resume().catch(() => null), timeLimit]);
  return graph.context.state === "running" ? graph : null;
}

function tap({ context, synth }: AudioGraph): MediaStream {
  const destination = context.createMediaStreamDestination();
  synth.output.connect(destination);
  // With no source playing, some browsers send the recorder no samples, and the video waits for them.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.connect(destination);
  silence.start();
  return destination.stream;
}
