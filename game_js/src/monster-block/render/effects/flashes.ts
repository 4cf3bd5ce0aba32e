/** Brief drawings, each a function of how far through its life it is. */

import { QuadraticBezierCurve3, type Vector3 } from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { easeOut, lerp } from "../../../shared/easing";
import { effectsRandom } from "../../../shared/seeded-random";
import type { Point } from "../../sim/types";
import type { Canvases } from "./markers";
import { beside, ring, star, swoosh } from "./strokes";

const { ui, effects } = palette;

export interface Flash {
  kind: "streak" | "miss" | "impact" | "ring";
  life: number;
  draw(canvases: Canvases, progress: number): void;
}

/** Three claw marks from the hand to the wall; for a miss, one pale wisp. */
export function streak(hand: Vector3, end: Vector3, landed: boolean): Flash {
  const arc = new QuadraticBezierCurve3(hand, beside(hand.clone().lerp(end, 0.7), 0, 1.5), end);
  return {
    kind: landed ? "streak" : "miss",
    life: 0.28,
    draw({ overlay }, progress) {
      const [tail, head] = [progress ** 2 * 0.9, 1 + 0.18 * easeOut(progress * 2)];
      const width = 1 - progress ** 2;
      for (const claw of landed ? [-1, 0, 1] : [0]) {
        const path = (share: number) =>
          beside(arc.getPoint(lerp(tail, head, share)), claw * 0.55 * share, claw * 0.2);
        if (landed) swoosh(overlay, path, 0.5 * width, ui.action, 1);
        swoosh(overlay, path, 0.26 * width, ui.white, landed ? 1 : 0.6);
      }
    },
  };
}

export function impact(at: Vector3, radius: number, paint: string = effects.spark): Flash {
  const turn = effectsRandom.within(Math.PI);
  return {
    kind: "impact",
    life: 0.1 + radius * 0.04,
    draw({ overlay }, progress) {
      const size = radius * (0.75 + 0.5 * easeOut(progress * 2)) * (1 - progress ** 3);
      star(overlay, at, size, turn, paint);
      star(overlay, at, size * 0.6, turn, ui.white);
    },
  };
}

/** A `still` one shows its whole reach at once, and only fades. */
export function shockwave(at: Point, radius: number, paint: string, still: boolean): Flash {
  return {
    kind: "ring",
    life: 0.6,
    draw({ ground }, progress) {
      const left = 1 - progress;
      const reach = still ? radius : radius * lerp(0.3, 1, easeOut(progress * 1.5));
      ring(ground, at, reach, reach, paint, 0.25 * left ** 2);
      ring(ground, at, reach, 0.9 * left, paint, clamp(left * 2));
      if (still) return;
      ring(ground, at, radius * lerp(0.15, 0.8, easeOut(progress)), 0.45 * left, ui.white, clamp(left * 2));
    },
  };
}
