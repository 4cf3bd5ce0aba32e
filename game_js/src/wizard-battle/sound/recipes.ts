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

/** Voices that rise together, over applause. */
function crowd(pitch: number): Layer[] {
  const voices = [1, 1.26, 1.5].map(
    (ratio, voice): Layer => ({
      source: "bandNoise",
      from: pitch * ratio,
      to: pitch * ratio * 1.5,
      length: 1,
      attack: 0.18,
      at: voice * 0.04,
      level: 0.22,
    }),
  );
  const claps = [0.1, 0.19, 0.25, 0.36, 0.43, 0.55, 0.68].map(
    (at): Layer => ({ source: "bandNoise", from: 2200, to: 1500, length: 0.05, level: 0.3, at }),
  );
  return [...voices, ...claps];
}

function horn(hertz: number, at: number, length: number): Layer[] {
  return [
    { source: "sawtooth", from: hertz, to: hertz, length, attack: 0.02, level: 0.07, at },
    { source: "triangle", from: hertz, to: hertz, length, attack: 0.02, level: 0.18, at },
  ];
}

/** The boss's voice, which falls. */
function groan(from: number, length: number, at: number): Layer[] {
  return [
    { source: "sawtooth", from, to: from * 0.5, length, attack: 0.04, level: 0.1, at },
    { source: "square", from: from * 1.02, to: from * 0.49, length, attack: 0.04, level: 0.05, at },
  ];
}

const blast = (length: number, level: number): Layer => ({
  source: "bandNoise",
  from: 2400,
  to: 300,
  length,
  level,
});

/** Red is fire and brass; Blue is ice and bells. */
export const RECIPES = {
  press: effect(...knock(700, 0.2)),
  card: effect(
    { source: "bandNoise", from: 900, to: 3600, length: 0.14, level: 0.3 },
    ...chime(7, 0.12, 0.05),
  ),
  place: tune(...chime(0, 0.2, 0, 0.25)),
  takeBack: effect(...knock(380, 0.22)),
  miss: tune(...horn(233, 0, 0.2), ...horn(185, 0.16, 0.45)),
  power: tune(...arpeggio([7, 12, 16, 19], 0.05, 0.14)),
  redTurn: tune(...horn(392, 0, 0.18), ...horn(523, 0.12, 0.4)),
  blueTurn: tune(...arpeggio([14, 9], 0.12, 0.16)),
  redSpell: effect(
    { source: "lowNoise", from: 400, to: 2600, length: 0.8, attack: 0.3, level: 0.8 },
    { source: "sawtooth", from: 110, to: 440, length: 0.7, attack: 0.25, level: 0.07 },
  ),
  blueSpell: effect(
    { source: "highNoise", from: 2500, to: 8000, length: 0.8, attack: 0.3, level: 0.14 },
    ...arpeggio([9, 14, 16, 21, 26], 0.08, 0.1, 0.1),
  ),
  redCheer: tune(...crowd(700), ...horn(523, 0, 0.15), ...horn(659, 0.12, 0.15), ...horn(784, 0.24, 0.6)),
  blueCheer: tune(...crowd(950), ...arpeggio([2, 9, 14, 18], 0.09, 0.18)),
  slow: effect({ source: "sine", from: 620, to: 180, length: 0.25, level: 0.3 }, ...knock(300, 0.2)),
  normal: effect(...thump(170, 60, 0.25, 0.4), blast(0.25, 0.6), ...groan(220, 0.25, 0.06)),
  good: effect(...thump(160, 50, 0.35, 0.5), blast(0.4, 0.8), ...groan(250, 0.35, 0.06)),
  excellent: effect(
    ...thump(150, 45, 0.5, 0.55),
    blast(0.6, 1),
    ...groan(290, 0.45, 0.08),
    ...chime(12, 0.15),
  ),
  critical: effect(
    ...thump(140, 36, 0.8, 0.6),
    blast(0.9, 1),
    { source: "highNoise", from: 7000, to: 2000, length: 0.3, level: 0.35 },
    ...groan(340, 0.6, 0.1),
    ...arpeggio([12, 19, 24], 0.05, 0.14),
  ),
  fall: tune(
    ...groan(260, 1.1, 0.1),
    ...thump(110, 38, 0.7, 0.6, 0.85),
    ...clatter(
      [
        [0.95, 620],
        [1.05, 410],
        [1.2, 830],
      ],
      0.2,
    ),
  ),
  victory: tune(
    ...[392, 523, 659].flatMap((hertz, beat) => horn(hertz, beat * 0.14, 0.2)),
    ...horn(784, 0.42, 1.2),
    ...arpeggio([12, 16, 19, 24], 0.1, 0.16, 0.42),
  ),
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES;
