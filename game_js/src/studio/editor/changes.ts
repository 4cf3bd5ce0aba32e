/** Changes that more than one control makes. */

import type { Choices } from "../shapes";
import type { Work } from "./work";

export function degrees(angle: number): number {
  return (((Math.round(angle * 10) / 10) % 360) + 360) % 360;
}

export function facingOf({ choices, shipped }: Work): number {
  return choices.facing ?? shipped?.facing ?? 0;
}

export function heightOf({ choices, shipped }: Work): number {
  return choices.height ?? shipped?.height ?? 1;
}

/** Showing a mesh undoes `hide` if that left it out, and otherwise overrules the pipeline with `keep`. */
export function withMeshes({ hide, keep }: Choices, names: string[], ships: boolean): Partial<Choices> {
  const without = (list: string[] | null) => (list ?? []).filter((name) => !names.includes(name));
  const added = ships ? names.filter((name) => !hide?.includes(name)) : names;
  const [hidden, kept] = [without(hide).concat(ships ? [] : added), without(keep).concat(ships ? added : [])];
  return { hide: hidden.length ? hidden : null, keep: kept.length ? kept : null };
}
