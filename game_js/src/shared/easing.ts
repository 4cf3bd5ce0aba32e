import { clamp } from "./deterministic/clamp";

export const TAU = Math.PI * 2;

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress)) ** 3;
}

/** Overshoots 1 before it settles. */
export function pop(progress: number): number {
  const left = clamp(progress) - 1;
  return 1 + left * left * (3.4 * left + 2.4);
}

/** The share of a gap that closes in this time, the same at any frame rate. */
export function approach(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}

/** A struck spring: 1 at the blow, then ringing down to exactly 0. */
export function dampedSpring(age: number, hertz: number, decay: number): number {
  const envelope = Math.exp(-decay * age);
  return envelope < 0.002 ? 0 : envelope * Math.cos(TAU * hertz * age);
}

/** Evenly spaced centres of `count` things across a span that is centred on 0. */
export function spread(count: number, span: number): number[] {
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * span);
}
