import { castContactSeconds, colours, palette } from "#data/wizard-battle";
import { lerp, TAU } from "../../shared/easing";
import { effectsRandom as random } from "../../shared/seeded-random";
import type { Speed, Team } from "../rules/types";
import type { Actor, Point } from "./actor";
import type { Particle, Particles } from "./particles";

/** A faster answer's spell is larger, quicker and flatter, and has more sparks circling it. */
const FLIGHTS: Record<Speed, { seconds: number; force: number; arc: number; moons: number }> = {
  critical: { seconds: 0.36, force: 2, arc: 0.08, moons: 4 },
  excellent: { seconds: 0.4, force: 1.6, arc: 0.16, moons: 3 },
  good: { seconds: 0.45, force: 1.25, arc: 0.24, moons: 2 },
  normal: { seconds: 0.5, force: 0.95, arc: 0.3, moons: 0 },
  slow: { seconds: 0.7, force: 0.5, arc: 0.45, moons: 0 },
};
const { teams, play } = colours;
const LOOKS = {
  red: { outer: teams.red, inner: teams.redSpell, spark: play.gold, shape: "star" },
  blue: { outer: teams.blue, inner: teams.blueSpell, spark: play.ice, shape: "shard" },
} as const;

export const landingSeconds = (speed: Speed): number => castContactSeconds + FLIGHTS[speed].seconds;
export const forceOf = (speed: Speed): number => FLIGHTS[speed].force;

/** One spell, from the caster's hand to the boss. */
export class Spell {
  private age = 0;
  private from: Point;

  constructor(
    readonly team: Team,
    readonly speed: Speed,
    private readonly caster: Actor,
    private readonly boss: Actor,
  ) {
    this.from = caster.chest;
  }

  get hasLanded(): boolean {
    return this.age >= landingSeconds(this.speed);
  }

  private get radius(): number {
    return this.boss.height * 0.085 * forceOf(this.speed) * Math.min(1, this.age / castContactSeconds);
  }

  private get place(): Point {
    const { seconds, arc } = FLIGHTS[this.speed];
    const done = Math.min(1, Math.max(0, this.age - castContactSeconds) / seconds) ** 1.4;
    const to = this.boss.chest;
    const rise = 4 * done * (1 - done) * arc * this.boss.height;
    return { x: lerp(this.from.x, to.x, done), y: lerp(this.from.y, to.y, done) - rise };
  }

  advance(seconds: number, particles: Particles | undefined): void {
    this.age += seconds;
    if (this.age <= castContactSeconds) this.from = this.caster.grip ?? this.caster.chest;
    const { outer, inner, spark, shape } = LOOKS[this.team];
    const { place, radius } = this;
    const colour = random.odds(0.5) ? outer : inner;
    particles?.burst(1, radius, { ...place, shape: "glow", colour, size: radius * 1.3, seconds: 0.35 });
    if (random.odds(0.3 * forceOf(this.speed)))
      particles?.burst(1, radius * 6, { ...place, shape, colour: spark, size: radius * 0.4, seconds: 0.45 });
  }

  /** The ball itself. */
  shapes(): (Particle & { angle: number })[] {
    const { inner, spark, shape } = LOOKS[this.team];
    const { place, radius, age } = this;
    const { moons } = FLIGHTS[this.speed];
    const common = { ...place, seconds: 1, angle: age * 12 };
    const circling = Array.from({ length: moons }, (_, moon) => {
      const angle = age * 16 + (moon * TAU) / moons;
      const [x, y] = [place.x + Math.cos(angle) * radius * 1.5, place.y + Math.sin(angle) * radius * 1.5];
      return { ...common, x, y, shape, colour: spark, size: radius * 0.4 };
    });
    return [
      { ...common, shape: "glow", colour: inner, size: radius * 1.6 },
      { ...common, shape: "glow", colour: spark, size: radius },
      { ...common, shape, colour: palette.ui.white, size: radius * 0.85 },
      ...circling,
    ];
  }

  /** Letters are knocked out of the boss. */
  explode(particles: Particles): void {
    const { inner, spark, shape } = LOOKS[this.team];
    const [force, unit, at] = [forceOf(this.speed), this.boss.height, this.boss.chest];
    const flung = { ...at, seconds: 0.95, dy: -unit * 0.6, fall: unit * 2.6 };
    particles.burst(7 * force, unit * force, {
      ...at,
      shape: "glow",
      colour: inner,
      size: unit * 0.07 * force,
      seconds: 0.4,
    });
    particles.add({
      ...at,
      shape: "glow",
      colour: palette.ui.white,
      size: unit * 0.18 * force,
      seconds: 0.16,
    });
    particles.add({ ...at, shape: "ring", colour: spark, size: unit * 0.5 * force, seconds: 0.5 });
    particles.burst(10 * force, unit * 1.2 * force, { ...flung, shape, colour: spark, size: unit * 0.06 });
    particles.burst(5 * force, unit * force, {
      ...flung,
      shape: "letter",
      colour: palette.ui.white,
      size: unit * 0.15,
    });
    if (force > 1.5)
      particles.add({ ...at, shape: "ring", colour: inner, size: unit * 0.75 * force, seconds: 0.7 });
    if (this.speed === "critical")
      particles.burst(3, 0, { ...at, shape: "lightning", colour: spark, size: unit * 0.05, seconds: 0.4 });
  }
}
