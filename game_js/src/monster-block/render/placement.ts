/** Finding room among boxes on the screen. */
import { type Box2, Vector2 } from "three";
import { clamp } from "../../shared/deterministic/clamp";

/** A box that is put beside another must not touch it. */
const GAP = 0.5;

/** The least move that takes a box inside the bounds and off every obstacle. With no room, only inside. */
export function moveClear(box: Box2, obstacles: readonly Box2[], bounds: Box2): Vector2 {
  const moves = (axis: "x" | "y") =>
    [
      0,
      ...obstacles.flatMap(({ min, max }) => [
        min[axis] - box.max[axis] - GAP,
        max[axis] - box.min[axis] + GAP,
      ]),
    ].map((move) => clamp(move, bounds.min[axis] - box.min[axis], bounds.max[axis] - box.max[axis]));
  const [across, down] = [moves("x"), moves("y")];
  const best = new Vector2(across[0], down[0]);
  const [move, moved] = [new Vector2(), box.clone()];
  let least = Number.POSITIVE_INFINITY;
  for (const x of across) {
    for (const y of down) {
      if (move.set(x, y).lengthSq() >= least) continue;
      moved.copy(box).translate(move);
      if (obstacles.some((obstacle) => obstacle.intersectsBox(moved))) continue;
      least = best.copy(move).lengthSq();
    }
  }
  return best;
}

/** A large box around the middle of the bounds, with no obstacle in it but one that covers that middle. */
export function clearMiddle(bounds: Box2, obstacles: readonly Box2[]): Box2 {
  const middle = bounds.getCenter(new Vector2());
  const areaOf = ({ min, max }: Box2) => (max.x - min.x) * (max.y - min.y);
  const nearestFirst = [...obstacles].sort((a, b) => a.distanceToPoint(middle) - b.distanceToPoint(middle));
  return nearestFirst.reduce((clear, obstacle) => {
    if (!clear.intersectsBox(obstacle)) return clear;
    const cuts = (["x", "y"] as const).flatMap((axis) => {
      const [before, after] = [clear.clone(), clear.clone()];
      before.max[axis] = obstacle.min[axis] - GAP;
      after.min[axis] = obstacle.max[axis] + GAP;
      return [before, after].filter((cut) => cut.containsPoint(middle));
    });
    return cuts.sort((a, b) => areaOf(b) - areaOf(a))[0] ?? clear;
  }, bounds.clone());
}
