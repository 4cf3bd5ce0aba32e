import type { Layer, Recipe } from "./recipe";

export interface Cue<Sound> {
  sound: Sound;
  semitones?: number;
  /** In seconds. */
  delay?: number;
}

export interface Synth<Sound> {
  output: AudioNode;
  play(cue: Cue<Sound>): void;
}

interface Voice {
  gain: GainNode;
  sources: AudioScheduledSourceNode[];
  end: number;
}

const MAX_VOICES = 12;
const CEILING = 0.9;
const NOISE_SECONDS = 2;
const ROOM_SECONDS = 0.5;
// Where an envelope ends, as a share of its peak: an exponential ramp cannot reach zero.
const TAIL = 0.004;
const FILTERS = { lowNoise: "lowpass", bandNoise: "bandpass", highNoise: "highpass" } as const;

export function createSynth<Sound extends string>(
  context: BaseAudioContext,
  recipes: Record<Sound, Recipe>,
): Synth<Sound> {
  const noise = whiteNoise(context, NOISE_SECONDS, () => 1);
  const { input: mix, output } = limiter(context);
  const input = reverb(context, mix);
  let voices: Voice[] = [];

  function freeVoice(): void {
    const now = context.currentTime;
    voices = voices.filter(({ end }) => end > now);
    const oldest = voices.length >= MAX_VOICES ? voices.shift() : undefined;
    oldest?.gain.gain.setTargetAtTime(0, now, 0.008);
    for (const source of oldest?.sources ?? []) source.stop(now + 0.05);
  }

  function startLayer(layer: Layer, voice: GainNode, start: number, pitch: number): AudioScheduledSourceNode {
    const begin = start + (layer.at ?? 0);
    const end = begin + layer.length;
    const { source, tuned } = startSource(context, layer, noise, begin);
    tuned.frequency.setValueAtTime(layer.from * pitch, begin);
    tuned.frequency.exponentialRampToValueAtTime(layer.to * pitch, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, begin);
    envelope.gain.linearRampToValueAtTime(layer.level, begin + (layer.attack ?? 0.003));
    envelope.gain.exponentialRampToValueAtTime(layer.level * TAIL, end);
    tuned.connect(envelope).connect(voice);
    source.stop(end);
    return source;
  }

  return {
    output,
    play({ sound, semitones = 0, delay = 0 }) {
      freeVoice();
      const { layers, variation } = recipes[sound];
      const start = context.currentTime + delay;
      const pitch = 2 ** ((semitones + variation * (2 * Math.random() - 1)) / 12);
      const gain = new GainNode(context);
      gain.connect(input);
      const sources = layers.map((layer) => startLayer(layer, gain, start, pitch));
      voices.push({
        gain,
        sources,
        end: start + Math.max(...layers.map(({ at = 0, length }) => at + length)),
      });
    },
  };
}

function startSource(
  context: BaseAudioContext,
  { source: kind }: Layer,
  noise: AudioBuffer,
  begin: number,
): { source: AudioScheduledSourceNode; tuned: OscillatorNode | BiquadFilterNode } {
  if (kind === "lowNoise" || kind === "bandNoise" || kind === "highNoise") {
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const tuned = new BiquadFilterNode(context, { type: FILTERS[kind], Q: 1.2 });
    source.connect(tuned);
    source.start(begin, Math.random() * NOISE_SECONDS);
    return { source, tuned };
  }
  const source = new OscillatorNode(context, { type: kind });
  source.start(begin);
  return { source, tuned: source };
}

function whiteNoise(
  context: BaseAudioContext,
  seconds: number,
  level: (progress: number) => number,
): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = (2 * Math.random() - 1) * level(index / samples.length);
  }
  return buffer;
}

/** A short, dull echo puts every sound on the same table top. Returns the node to play into. */
function reverb(context: BaseAudioContext, mix: AudioNode): AudioNode {
  const input = new GainNode(context);
  input.connect(mix);
  input
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 900, Q: 0.4 }))
    .connect(
      new ConvolverNode(context, {
        buffer: whiteNoise(context, ROOM_SECONDS, (progress) => TAIL ** progress),
      }),
    )
    .connect(new GainNode(context, { gain: 0.9 }))
    .connect(mix);
  return input;
}

/** A compressor evens out a pile of crashes; a tanh curve rounds off the peaks that are too quick for it. */
function limiter(context: BaseAudioContext): { input: AudioNode; output: AudioNode } {
  const headroom = 3;
  const steps = 1024;
  const curve = Float32Array.from(
    { length: steps + 1 },
    (_, step) => CEILING * Math.tanh(headroom * ((2 * step) / steps - 1)),
  );
  const input = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 8,
    attack: 0.004,
    release: 0.18,
  });
  const output = new WaveShaperNode(context, { curve });
  input.connect(new GainNode(context, { gain: 1 / headroom })).connect(output);
  return { input, output };
}
