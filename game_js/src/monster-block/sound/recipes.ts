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
function thump(from: number, to: number, length: number, level: number, at = 0): Layer[] {
  return [
    { source: "sine", from, to, length, level, at },
    { source: "triangle", from: from * 2.6, to: to * 2.6, length: length * 0.7, level: level * 0.55, at },
  ];
}

/** A wooden block: two modes that are no harmonic of each other, and the click of the contact. */
function knock(pitch: number, level: number, at = 0): Layer[] {
  return [
    { source: "sine", from: pitch, to: pitch * 0.93, length: 0.11, level, at },
    { source: "sine", from: pitch * 2.41, to: pitch * 2.3, length: 0.06, level: level * 0.5, at },
    { source: "bandNoise", from: pitch * 4, to: pitch * 3, length: 0.03, level: level * 1.2, at },
  ];
}

/** A glockenspiel's bar, in semitones above C5. */
function chime(semitones: number, level: number, at = 0, length = 0.45): Layer[] {
  const pitch = note(semitones);
  return [
    { source: "triangle", from: pitch, to: pitch, length, level, at },
    { source: "sine", from: pitch * 4, to: pitch * 4, length: length * 0.35, level: level * 0.25, at },
  ];
}

function arpeggio(notes: readonly number[], gap: number, level: number, at = 0): Layer[] {
  const ring = (index: number) => (index === notes.length - 1 ? 1.1 : 0.4);
  return notes.flatMap((semitones, index) => chime(semitones, level, at + index * gap, ring(index)));
}

/** Toy bricks landing, ever sparser and softer: each is a time and a pitch. */
function clatter(bricks: readonly (readonly [number, number])[], level: number): Layer[] {
  return bricks.flatMap(([at, pitch], index) => knock(pitch, level * 0.84 ** index, at));
}

function effect(...layers: Layer[]): Recipe {
  return { layers, variation: 1.2 };
}

function tune(...layers: Layer[]): Recipe {
  return { layers, variation: 0 };
}

export const RECIPES = {
  step: effect(...thump(125, 62, 0.16, 0.13), {
    source: "lowNoise",
    from: 900,
    to: 250,
    length: 0.1,
    level: 0.14,
  }),
  miss: effect(
    { source: "bandNoise", from: 2600, to: 700, length: 0.26, attack: 0.06, level: 0.34 },
    { source: "highNoise", from: 6000, to: 3500, length: 0.14, attack: 0.04, level: 0.04 },
  ),
  hit: effect(
    ...thump(170, 60, 0.24, 0.45),
    ...knock(470, 0.36),
    { source: "bandNoise", from: 2200, to: 450, length: 0.32, level: 1 },
    ...knock(1150, 0.07, 0.085),
  ),
  demolition: effect(
    ...thump(125, 40, 0.6, 0.5),
    { source: "bandNoise", from: 2000, to: 400, length: 0.4, level: 0.9 },
    { source: "lowNoise", from: 1300, to: 160, length: 1.3, attack: 0.08, level: 0.75 },
    ...thump(105, 44, 0.45, 0.36, 0.3),
    ...clatter(
      [
        [0.11, 620],
        [0.18, 410],
        [0.24, 830],
        [0.34, 520],
        [0.41, 980],
        [0.52, 700],
        [0.66, 1180],
        [0.83, 890],
      ],
      0.27,
    ),
  ),
  stomp: effect(
    ...thump(120, 32, 0.95, 0.5),
    ...knock(340, 0.4),
    { source: "sawtooth", from: 130, to: 38, length: 0.8, level: 0.3 },
    { source: "lowNoise", from: 3000, to: 300, length: 0.45, level: 0.9 },
    { source: "bandNoise", from: 320, to: 1400, length: 1, attack: 0.16, level: 1.1 },
    ...thump(95, 45, 0.3, 0.2, 0.2),
  ),
  grab: effect(
    ...knock(760, 0.16),
    { source: "triangle", from: 260, to: 880, length: 0.22, attack: 0.09, level: 0.22 },
    { source: "square", from: 1050, to: 1080, length: 0.07, at: 0.19, level: 0.06 },
    { source: "square", from: 1320, to: 1350, length: 0.12, at: 0.26, level: 0.06 },
  ),
  throw: effect(
    { source: "bandNoise", from: 450, to: 3200, length: 0.32, attack: 0.07, level: 0.7 },
    { source: "sine", from: 1700, to: 720, length: 0.95, attack: 0.25, at: 0.03, level: 0.13 },
  ),
  burst: effect(
    ...thump(190, 48, 0.4, 0.5),
    { source: "lowNoise", from: 7000, to: 350, length: 0.6, level: 0.55 },
    // Tin, and then a hubcap.
    { source: "square", from: 587, to: 540, length: 0.25, level: 0.08 },
    { source: "square", from: 845, to: 790, length: 0.3, level: 0.07 },
    ...[0.24, 0.37, 0.46, 0.52].map(
      (at, bounce): Layer => ({
        source: "sine",
        from: 2350,
        to: 2300,
        length: 0.13,
        at,
        level: 0.1 * 0.7 ** bounce,
      }),
    ),
  ),
  refusal: tune(
    { source: "triangle", from: 330, to: 300, length: 0.13, attack: 0.012, level: 0.26 },
    { source: "triangle", from: 262, to: 220, length: 0.2, attack: 0.012, at: 0.1, level: 0.26 },
  ),
  // It starts late, to ring clear of the crash that earned it.
  combo: tune(...chime(0, 0.24, 0.09, 0.25), ...chime(7, 0.27, 0.17, 0.6)),
  comboEnd: tune(...chime(-1, 0.07, 0, 0.25), ...chime(-5, 0.07, 0.1)),
  second: tune(...knock(1320, 0.14), { source: "square", from: 880, to: 880, length: 0.35, level: 0.17 }),
  timeUp: tune(
    ...[0, 0.06, 0.12, 0.18, 0.24, 0.3].flatMap((at, index) => chime(index % 2 ? 19 : 24, 0.15, at, 0.2)),
    ...arpeggio([7, 4, 0], 0.15, 0.28, 0.45),
    ...thump(131, 120, 0.7, 0.25, 0.75),
  ),
  cleared: tune(
    ...arpeggio([0, 4, 7, 12, 7, 12], 0.1, 0.26, 0.25),
    ...[12, 16, 19, 24].flatMap((semitones) => chime(semitones, 0.13, 0.9, 1.5)),
    ...thump(131, 125, 0.9, 0.28, 0.9),
  ),
  select: effect(...knock(640, 0.14), { source: "sine", from: 420, to: 840, length: 0.12, level: 0.16 }),
  start: tune(
    // A toy's roar: two rough voices that beat against each other.
    { source: "sawtooth", from: 150, to: 82, length: 0.75, attack: 0.1, level: 0.13 },
    { source: "sawtooth", from: 177, to: 104, length: 0.75, attack: 0.1, level: 0.11 },
    { source: "bandNoise", from: 1100, to: 380, length: 0.7, attack: 0.1, level: 0.5 },
    ...chime(12, 0.18),
  ),
  best: tune(...arpeggio([12, 16, 19, 24, 28], 0.06, 0.14)),
} satisfies Record<string, Recipe>;

export type SoundName = keyof typeof RECIPES;
