/** Shows on the ground what each action would affect. */
import { Vector3 } from "three";
import { palette } from "#data";
import type { throwLine } from "../../sim";
import type { Building, Point, Round, Targets } from "../../sim/types";
import type { MonsterBody } from "../city/cars";
import type { Batch } from "./batch";
import { arrow, beside, ring, slab } from "./strokes";

const { ui } = palette;

export interface Canvases {
  ground: Batch;
  overlay: Batch;
}

export interface Aim extends Targets {
  line: ReturnType<typeof throwLine>;
}

export const NO_AIM: Aim = { claw: null, grab: null, throw: null, line: null };

/** `beat` swings from −1 to 1. `parked` is where the car that could be grabbed is drawn. */
export function drawMarkers(
  { ground, overlay }: Canvases,
  round: Round,
  aim: Aim,
  parked: Point | undefined,
  beat: number,
): void {
  const [clawed, shot] = [round.buildings[aim.claw ?? -1], round.buildings[aim.throw ?? -1]];
  if (aim.line)
    ring(ground, aim.line.to, round.tuning.car.blastRadius, 0.16, shot ? ui.tripo : ui.paper, 0.9);
  if (shot && shot !== clawed) markBuilding(ground, shot, ui.tripo, beat);
  if (clawed) markBuilding(ground, clawed, ui.action, beat);
  if (!parked) return;
  ring(ground, parked, 1.5 + beat * 0.06, 0.2, ui.tripo, 1);
  const tip = new Vector3(parked.x, 2 + beat * 0.15, parked.z);
  arrow(overlay, beside(tip, 0, -0.16), 0.58, ui.forest);
  arrow(overlay, tip, 0.42, ui.tripo);
}

/** Any monster can be found by its ring, also one of the road's colour, and a ghost has none. */
export function markPlayer(ground: Batch, { position, bodyRadius }: MonsterBody): void {
  ring(ground, position, Math.max(bodyRadius, 2.05), 0.17, ui.white, 0.9);
}

function markBuilding(ground: Batch, building: Building, paint: string, beat: number): void {
  const out = 0.5 + beat * 0.06;
  for (const sideX of [-1, 1]) {
    for (const sideZ of [-1, 1]) {
      const x = building.x + sideX * (building.width / 2 + out);
      const z = building.z + sideZ * (building.depth / 2 + out);
      slab(ground, { x, z }, { x: x - sideX * 1.6, z: z - sideZ * 0.32 }, paint);
      slab(ground, { x, z }, { x: x - sideX * 0.32, z: z - sideZ * 1.6 }, paint);
    }
  }
}
