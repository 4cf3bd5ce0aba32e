import type { Recipe } from "./recipe";
import { type Cue, createSynth, type Synth } from "./synth";

export interface SoundStream {
  /** The game's sound, muted or not, for a video; null if the browser refuses to play any. */
  stream(): Promise<MediaStream | null>;
}

export interface SoundPlayer<Sound> extends SoundStream {
  /** For what the player has just pressed, so it may unlock sound. */
  play(sound: Sound): void;
  playCues(cues: readonly Cue<Sound>[]): void;
  setMuted(muted: boolean): void;
  /** Gives back its listeners and its audio device, for good. */
  close(): void;
}

interface AudioGraph<Sound> {
  context: AudioContext;
  synth: Synth<Sound>;
  speaker: GainNode;
  stream?: MediaStream;
}

// Browsers disagree on which of these unlock sound, and iOS locks it again after a call or a switch of app.
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];
const WAKE_MILLISECONDS = 700;
// A sound that waited longer than this for the context to wake no longer matches the picture.
const STALE_MILLISECONDS = 250;

export function createSoundPlayer<Sound extends string>(
  recipes: Record<Sound, Recipe>,
  startsMuted: boolean,
): SoundPlayer<Sound> {
  let muted = startsMuted;
  let graph: AudioGraph<Sound> | null = null;
  let refused = false;
  const life = new AbortController();
  let waking: Promise<AudioGraph<Sound> | null> | null = null;

  /** Resolves once sound is running, or with null if it will not start. */
  function wake(): Promise<AudioGraph<Sound> | null> {
    try {
      if (!refused && (!graph || graph.context.state === "closed")) graph = buildGraph(recipes, muted);
    } catch {
      refused = true;
    }
    if (!graph || graph.context.state === "running") return Promise.resolve(graph);
    waking = resume(graph);
    return waking;
  }

  function playCues(cues: readonly Cue<Sound>[]): void {
    if (cues.length === 0) return;
    const playOn = ({ synth }: AudioGraph<Sound>) => {
      for (const cue of cues) synth.play(cue);
    };
    if (graph?.context.state === "running") {
      playOn(graph);
      return;
    }
    const asked = performance.now();
    waking?.then((woken) => woken && performance.now() - asked < STALE_MILLISECONDS && playOn(woken));
  }

  const { signal } = life;
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true, signal });
  document.addEventListener("visibilitychange", () => graph && !document.hidden && wake(), { signal });

  return {
    playCues,
    play(sound) {
      // A gamepad's press is no DOM event, yet some browsers count it as a gesture.
      wake();
      playCues([{ sound }]);
    },
    setMuted(value) {
      muted = value;
      graph?.speaker.gain.setTargetAtTime(muted ? 0 : 1, graph.context.currentTime, 0.01);
    },
    close() {
      life.abort();
      refused = true;
      graph?.context.close().catch(() => null);
      graph = waking = null;
    },
    async stream() {
      const woken = await wake();
      if (!woken) return null;
      woken.stream ??= openStream(woken);
      return woken.stream;
    },
  };
}

function buildGraph<Sound extends string>(recipes: Record<Sound, Recipe>, muted: boolean): AudioGraph<Sound> {
  const context = new AudioContext();
  const synth = createSynth(context, recipes);
  const speaker = new GainNode(context, { gain: muted ? 0 : 1 });
  synth.output.connect(speaker).connect(context.destination);
  return { context, synth, speaker };
}

/** `resume` stays pending for ever where autoplay is refused, hence the time limit. */
async function resume<Sound>(graph: AudioGraph<Sound>): Promise<AudioGraph<Sound> | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeLimit = new Promise((resolve) => {
    timer = setTimeout(resolve, WAKE_MILLISECONDS);
  });
  await Promise.race([graph.context.resume().catch(() => null), timeLimit]);
  clearTimeout(timer);
  return graph.context.state === "running" ? graph : null;
}

function openStream<Sound>({ context, synth }: AudioGraph<Sound>): MediaStream {
  const destination = context.createMediaStreamDestination();
  synth.output.connect(destination);
  // With no source playing, some browsers send the recorder no samples, and the video waits for them.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.connect(destination);
  silence.start();
  return destination.stream;
}
