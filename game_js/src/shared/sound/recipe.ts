/** How a sound is described to the synth, and the instruments that sounds are made of. */

/** One oscillator or one band of noise, which slides from one frequency to another as it dies away. */
export interface Layer {
  source: "sine" | "triangle" | "square" | "sawtooth" | "lowNoise" | "bandNoise" | "highNoise";
  /** In hertz. */
  from: number;
  to: number;
  level: number;
  /** In seconds, as are the rest. */
  length: number;
  at?: number;
  attack?: number;
}

export interface Recipe {
  layers: readonly Layer[];
  /** How far each playing may stray in pitch, in semitones. Tunes stay in tune. */
  variation: number;
}

const C5 = 523.25;

function note(semitones: number): number {
  return C5 * 2 ** (semitones / 12);
}

/** A falling sine for the weight, with a triangle above it for phones, which play nothing under 200 Hz. */
export function thump(from: number, to: number, length: number, level: number, at = 0): Layer[] {
  return [
    { source: "sine", from, to, length, level, at },
    { source: "triangle", from: from * 2.6, to: to * 2.6, length: length * 0.7, level: level * 0.55, at },
  ];
}

/** A wooden block: two modes that are no harmonic of each other, and the click of the contact. */
export function knock(pitch: number, level: number, at = 0): Layer[] {
  return [
    { source: "sine", from: pitch, to: pitch * 0.93, length: 0.11, level, at },
    { source: "sine", from: pitch * 2.41, to: pitch * 2.3, length: 0.06, level: level * 0.5, at },
    { source: "bandNoise", from: pitch * 4, to: pitch * 3, length: 0.03, level: level * 1.2, at },
  ];
}

/** A glockenspiel's bar, in semitones above C5. */
export function chime(semitones: number, level: number, at = 0, length = 0.45): Layer[] {
  const pitch = note(semitones);
  return [
    { source: "triangle", from: pitch, to: pitch, length, level, at },
    { source: "sine", from: pitch * 4, to: pitch * 4, length: length * 0.35, level: level * 0.25, at },
  ];
}

export function arpeggio(notes: readonly number[], gap: number, level: number, at = 0): Layer[] {
  const ring = (index: number) => (index === notes.length - 1 ? 1.1 : 0.4);
  return notes.flatMap((semitones, index) => chime(semitones, level, at + index * gap, ring(index)));
}

/** Toy bricks landing, ever sparser and softer: each is a time and a pitch. */
export function clatter(bricks: readonly (readonly [number, number])[], level: number): Layer[] {
  return bricks.flatMap(([at, pitch], index) => knock(pitch, level * 0.84 ** index, at));
}

export function effect(...layers: Layer[]): Recipe {
  return { layers, variation: 1.2 };
}

export function tune(...layers: Layer[]): Recipe {
  return { layers, variation: 0 };
}
