import type { Vector2, Vector3 } from "three";
import { palette, tuning } from "#data";
import { lerp } from "../../../shared/easing";
import { distance } from "../../sim/geometry";
import type { Point } from "../../sim/types";
import { flightPoint } from "../city/cars";
import type { Batch } from "../effects/batch";
import type { Screen } from "../screen";
import { disc } from "./flat-shapes";

const { ui } = palette;
const SPACING = 1.15;
/** The first stretch is left bare, for the car itself. */
const START = 1.4;

/** The held car's flight as dots on the screen, the last where it would burst. `march` moves them along. */
export function throwArc(from: Point, to: Point, release: Vector3, screen: Screen, march: number): Vector2[] {
  const length = distance(from, to);
  const runs: number[] = [];
  for (let run = START + (march % 1) * SPACING; run < length - SPACING / 2; run += SPACING) runs.push(run);
  return [...runs, length].map((run) => {
    const share = length && run / length;
    const ground = { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
    return screen.pixelOf(flightPoint(ground, run / tuning.car.throwRange, release));
  });
}

export function drawThrowArc(batch: Batch, dots: readonly Vector2[], hits: boolean, em: number): void {
  const paint = hits ? ui.tripo : ui.paper;
  dots.forEach((dot, index) => {
    const isLast = index === dots.length - 1;
    const radius = (isLast ? 0.52 : 0.2) * em;
    disc(batch, dot, radius + 1.5, ui.forest);
    disc(batch, dot, radius, paint);
    if (isLast) disc(batch, dot, radius * 0.45, ui.forest);
  });
}
