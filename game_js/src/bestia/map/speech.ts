import type { Chart } from "./chart";
import { type Cell, distance } from "./hex";

/** The strings of `map.spoken`, and the name of each biome that was seen under `biome.ID`. */
export type Words = Record<string, string>;

export function describeCell(chart: Chart, cell: Cell, labels: string[], words: Words): string {
  const fill = (key: string, value: string | number = ""): string =>
    (words[key] ?? "").replace(/\{\w+\}/, () => String(value));
  const biome = chart.biomes.get(cell);
  const owner = chart.owners.get(cell);
  const away = distance(cell, chart.home);
  const parts = [
    fill(biome ? `biome.${biome}` : "fog"),
    owner && fill(`${owner.own ? "own" : "other"}_${owner.home === cell ? "home" : "land"}`, owner.name),
    ...labels,
    away && fill(away === 1 ? "away.one" : "away.other", away),
    !chart.inRange.has(cell) && fill("out_of_range"),
  ];
  return parts.filter(Boolean).join(". ");
}
