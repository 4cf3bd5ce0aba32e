/** Marks at the screen's edge that lead to the buildings out of sight. */
import { type Box2, Vector2, Vector3 } from "three";
import { palette } from "#data";
import { distance } from "../../sim/geometry";
import type { Building, Round } from "../../sim/types";
import { RIGHT } from "../camera";
import type { Batch } from "../effects/batch";
import type { Screen } from "../screen";
import { boxAt, cornersOf, disc, polygon } from "./flat-shapes";
import { Room } from "./room";

const { ui } = palette;
/** From the middle to the tip, in radii. */
const TIP = 1.7;
const PLENTY = 3;
const STEP_PIXELS = 2;
/** The HUD keeps out of a phone's notch, so its own margin tells how deep that is. */
const DEEPEST_NOTCH = 60;

export interface Pointer {
  building: number;
  box: Box2;
  /** A unit vector on the screen. */
  direction: Vector2;
}

/**
 * One pointer serves the buildings that lie the same way. Those of the `last` frame are slower to go than new
 * ones are to come, so that none flickers.
 */
export function placePointers(
  round: Round,
  screen: Screen,
  monster: Box2,
  last: readonly Pointer[],
): Pointer[] {
  const hadOne = ({ id }: Building) => last.some(({ building }) => building === id);
  const rank = (building: Building) => (hadOne(building) ? 0 : distance(building, round.monster));
  const standing = round.buildings.filter(({ health }) => health > 0);
  const unseen = standing.filter((building) => glimpsesOf(building, screen) < (hadOne(building) ? 2 : 1));
  // While most of the city stands and there is plenty to hit in view, they would only be noise.
  const plenty = PLENTY + (last.length > 0 ? 2 : 0);
  if (standing.length > round.buildings.length / 2 && standing.length - unseen.length > plenty) return [];
  const side = 2 * TIP * (0.4 * screen.em + 8);
  const room = new Room(safeBounds(screen), screen.covered);
  const from = monster.getCenter(new Vector2());
  const pointers: Pointer[] = [];
  for (const building of unseen.sort((a, b) => rank(a) - rank(b))) {
    const direction = screen.pixelOf(middleOf(building)).sub(from).normalize();
    const box = boxAt(from, side, side);
    const step = direction.clone().multiplyScalar(STEP_PIXELS);
    const trial = box.clone();
    // It stops short of the first thing in its way, since a gap between two buttons is under a thumb.
    while (step.lengthSq() > 0 && (room.isFree(trial.translate(step)) || monster.intersectsBox(box)))
      box.copy(trial);
    const apart = box.clone().expandByScalar(hadOne(building) ? 0 : side / 3);
    if (room.isFree(box) && !pointers.some((other) => other.box.intersectsBox(apart)))
      pointers.push({ building: building.id, box, direction });
  }
  return pointers;
}

export function drawPointer(batch: Batch, { box, direction }: Pointer): void {
  const middle = box.getCenter(new Vector2());
  const radius = (box.max.x - middle.x) / TIP;
  const towards = (angle: number, reach: number) =>
    direction.clone().rotateAround(new Vector2(), angle).multiplyScalar(reach).add(middle);
  for (const [inset, paint] of [
    [0, ui.forest],
    [2, ui.actionLight],
  ] as const) {
    const [shoulder, inner] = [Math.acos(1 / TIP), radius - inset];
    polygon(batch, [towards(shoulder, inner), towards(0, inner * TIP), towards(-shoulder, inner)], paint);
    disc(batch, middle, inner, paint);
  }
  batch.quad(cornersOf(boxAt(middle, radius * 0.84, radius * 1.1)), ui.forest, 1);
  for (const right of [-0.18, 0.18]) {
    for (const down of [-0.28, 0.08]) {
      const pane = new Vector2(right, down).multiplyScalar(radius).add(middle);
      batch.quad(cornersOf(boxAt(pane, radius * 0.2, radius * 0.22)), ui.paper, 1);
    }
  }
}

function middleOf({ x, z, height }: Building): Vector3 {
  return new Vector3(x, height / 2, z);
}

/** How many of its left, middle and right are in plain view. */
function glimpsesOf(building: Building, screen: Screen): number {
  return [-1.5, 0, 1.5].filter((aside) => screen.shows(middleOf(building).addScaledVector(RIGHT, aside)))
    .length;
}

function safeBounds({ bounds, covered, size }: Screen): Box2 {
  const margin = Math.min(...covered.flatMap(({ min, max }) => [min.x, size.x - max.x]));
  return bounds.expandByVector(new Vector2(margin > DEEPEST_NOTCH ? -4 : -Math.max(margin, 4), -4));
}
