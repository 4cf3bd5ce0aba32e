/** The pop-ups for one tick's events. Those that start with a plus add up to the score. */
import { Vector3 } from "three";
import { palette } from "#data";
import { gainsOf, type Round, type RoundEvent } from "../../sim";
import type { PopupLayout } from "./popup-layout";

const { ui, effects } = palette;

/** `head` is the top of the monster. */
export function addScores(
  scores: PopupLayout,
  round: Round,
  events: readonly RoundEvent[],
  head: Vector3,
): void {
  const { multiplier } = round;
  const looks = {
    hit: [1.45, ui.white],
    burst: [1.5, effects.spark],
    demolition: [2.1 + multiplier * 0.18, multiplier > 1 ? ui.tripo : ui.paper],
    clear: [3.2, ui.tripo],
  } as const;
  for (const { kind, points, at, building } of gainsOf(round, events)) {
    const height = round.buildings[building ?? -1]?.height ?? 2;
    const point = kind === "clear" ? head : new Vector3(at.x, height * 0.8, at.z);
    const [size, paint] = looks[kind];
    if (points > 0) scores.add(`+${points}`, point, size, paint);
  }
  const hasRisen = events.some(
    (event) => event.kind === "demolition" && event.combo === 2 * (event.multiplier - 1),
  );
  if (!hasRisen) return;
  scores.live = scores.live.filter(({ text }) => !text.startsWith("×"));
  scores.add(`×${multiplier}`, head, 2.8, ui.actionLight);
}
