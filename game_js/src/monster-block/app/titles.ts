import type { Tuning } from "#data";
import type { Grade } from "../ui/result";

type Titles = Tuning["titles"];

/** Each title starts at a share of par, and is worth one more star than the last. */
export function gradeOf(score: number, par: number, titles: Titles): Grade {
  const thresholds = (Object.keys(titles) as (keyof Titles)[])
    .sort((one, other) => titles[one] - titles[other])
    .map((name) => ({ name, from: Math.max(1, Math.ceil(titles[name] * par)) }));
  const stars = thresholds.filter(({ from }) => score >= from).length;
  const next = thresholds[stars];
  return {
    title: `title.${thresholds[stars - 1]?.name ?? "tourist"}`,
    stars,
    toNextStar: next ? next.from - score : null,
  };
}
