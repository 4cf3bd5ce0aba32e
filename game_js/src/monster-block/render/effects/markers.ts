/** Shows what each action would affect. */
import { Vector3 } from "three";
import { palette } from "#data";
import { spread } from "../../../shared/easing";
import type { Building, Point, Round, Targets } from "../../sim/types";
import type { Batch } from "./batch";
import { arrow, beside, ring, slab, tile } from "./strokes";

const { ui } = palette;

export interface Canvases {
  ground: Batch;
  overlay: Batch;
}

/** `beat` swings from −1 to 1. `parked` is where the car that could be grabbed is drawn. */
export function drawMarkers(
  canvases: Canvases,
  round: Round,
  aim: Targets,
  parked: Point | undefined,
  beat: number,
): void {
  const [clawed, shot] = [round.buildings[aim.claw ?? -1], round.buildings[aim.throw ?? -1]];
  if (shot) drawTrail(canvases.ground, round.monster, shot);
  if (shot && shot !== clawed) markBuilding(canvases, shot, ui.tripo, beat);
  if (clawed) markBuilding(canvases, clawed, ui.action, beat);
  if (!parked) return;
  ring(canvases.ground, parked, 1.5 + beat * 0.06, 0.2, ui.tripo, 1);
  const tip = new Vector3(parked.x, 2 + beat * 0.15, parked.z);
  arrow(canvases.overlay, beside(tip, 0, -0.16), 0.58, ui.forest);
  arrow(canvases.overlay, tip, 0.42, ui.tripo);
}

function markBuilding({ ground, overlay }: Canvases, building: Building, paint: string, beat: number): void {
  const out = 0.5 + beat * 0.06;
  for (const sideX of [-1, 1]) {
    for (const sideZ of [-1, 1]) {
      const x = building.x + sideX * (building.width / 2 + out);
      const z = building.z + sideZ * (building.depth / 2 + out);
      slab(ground, { x, z }, { x: x - sideX * 1.6, z: z - sideZ * 0.32 }, paint);
      slab(ground, { x, z }, { x: x - sideX * 0.32, z: z - sideZ * 1.6 }, paint);
    }
  }
  const { x, z, height, health, maxHealth } = building;
  const gauge = new Vector3(x, height + 1.2, z);
  const length = maxHealth * 0.52;
  tile(overlay, gauge, length / 2 + 0.08, 0.29, ui.forest, 0.9);
  spread(maxHealth, length).forEach((right, pip) => {
    tile(overlay, beside(gauge, right, 0), 0.21, 0.17, pip < health ? paint : ui.inkSoft);
  });
}

function drawTrail(ground: Batch, from: Point, to: Point): void {
  const length = Math.hypot(to.x - from.x, to.z - from.z);
  for (let run = 2.5; run < length - 2; run += 1.1) {
    const dot = {
      x: from.x + ((to.x - from.x) * run) / length,
      z: from.z + ((to.z - from.z) * run) / length,
    };
    ring(ground, dot, 0.22, 0.22, ui.tripo, 0.9);
  }
}
