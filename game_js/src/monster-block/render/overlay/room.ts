import { type Box2, Vector2 } from "three";
import { approach } from "../../../shared/easing";
import { moveClear } from "../placement";

/** The screen in one frame, as marks take their places on it, the most needed first. */
export class Room {
  readonly taken: Box2[];

  constructor(
    readonly bounds: Box2,
    taken: readonly Box2[],
  ) {
    this.taken = [...taken];
  }

  isFree(box: Box2): boolean {
    return this.bounds.containsBox(box) && !this.taken.some((other) => other.intersectsBox(box));
  }

  /**
   * Moves a box to the nearest free place, and takes it. `offset` is how far it had to move before, and is
   * updated: starting from there keeps it from jumping between the two sides of the monster.
   */
  take(box: Box2, offset: Vector2, seconds: number): Box2 {
    box.translate(offset.lerp(new Vector2(), approach(10, seconds)));
    const move = moveClear(box, this.taken, this.bounds);
    offset.add(move);
    this.taken.push(box.translate(move));
    return box;
  }
}
