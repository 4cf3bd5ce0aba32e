import {
  arpeggio,
  chime,
  clatter,
  effect,
  knock,
  type Layer,
  type Recipe,
  thump,
  tune,
} from "../../shared/sound/recipe";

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
