import { Color } from "three";
import { palette } from "#data";

const parsed = new Map<string, Color>();

/** A palette entry as a shared Color, which must not be changed. */
export function colour(entry: string | Color): Color {
  if (typeof entry !== "string") return entry;
  const known = parsed.get(entry) ?? new Color(entry);
  parsed.set(entry, known);
  return known;
}

export function mix(from: string | Color, to: string | Color, amount: number): Color {
  return colour(from).clone().lerp(colour(to), amount);
}

/** Darker, as in a corner. Squaring the paint keeps it saturated where grey would muddy it. */
export function shaded(paint: string | Color, amount: number): Color {
  const deep = mix(colour(paint).clone().multiply(colour(paint)), palette.light.contact, 0.6);
  return mix(paint, deep, amount);
}

export function paled(paint: string | Color, amount: number): Color {
  return mix(paint, palette.trim.ledge, amount);
}
