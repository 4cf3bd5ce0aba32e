import type { Tuning } from "#data";

type Titles = Tuning["titles"];

/** The highest title whose share of par the score reaches. */
export function titleFor(score: number, par: number, titles: Titles): `title.${keyof Titles | "tourist"}` {
  const earned = (Object.keys(titles) as (keyof Titles)[])
    .filter((title) => score > 0 && score >= titles[title] * par)
    .sort((one, other) => titles[other] - titles[one]);
  return `title.${earned[0] ?? "tourist"}`;
}
