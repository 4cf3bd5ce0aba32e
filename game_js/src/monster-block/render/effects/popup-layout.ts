import { Box2, Vector2, type Vector3 } from "three";
import { clamp } from "../../../shared/deterministic/clamp";
import { easeOut } from "../../../shared/easing";
import { BACK, RIGHT, UP } from "../camera";

/** From one glyph to the next, as a share of a pop-up's size. */
export const ADVANCE = 0.433;
export const MOST = 14;
const LIFETIME = 0.95;
const FADE = 0.18;
const RISE = 1.8;
/** An older one has been read, so it gives way to a new one. */
const YOUNG = 0.25;

export interface Popup {
  text: string;
  at: Vector3;
  size: number;
  paint: string;
  age: number;
  life: number;
}

export function opacityOf({ age, life }: Popup): number {
  return clamp((life - age) / FADE);
}

/** Where each score is as it rises, so that none is printed over another. */
export class PopupLayout {
  live: Popup[] = [];

  constructor(private readonly eye: Vector3) {}

  add(text: string, at: Vector3, size: number, paint: string): void {
    const popup = { text, at: at.clone(), size, paint, age: 0, life: LIFETIME };
    while (this.live.some((other) => other.age < YOUNG && this.overlap(popup, other)))
      popup.at.addScaledVector(UP, 0.4);
    this.live = [...this.live, popup].slice(-MOST);
  }

  advance(seconds: number, reducedMotion: boolean): void {
    for (const popup of this.live) {
      const risen = easeOut((popup.age + seconds) / LIFETIME) - easeOut(popup.age / LIFETIME);
      if (!reducedMotion) popup.at.addScaledVector(UP, RISE * risen);
      popup.age += seconds;
    }
    this.live = this.live.filter(({ age, life }) => age < life);
    this.live.forEach((popup, index) => {
      if (popup.age >= YOUNG && this.live.slice(index + 1).some((newer) => this.overlap(popup, newer)))
        popup.life = Math.min(popup.life, popup.age + FADE / 2);
    });
  }

  private overlap(one: Popup, other: Popup): boolean {
    return this.asSeen(one).intersectsBox(this.asSeen(other));
  }

  /** In perspective, where scores from buildings far apart can meet. */
  private asSeen({ text, at, size }: Popup): Box2 {
    const sight = at.clone().sub(this.eye);
    const depth = Math.max(1, -sight.dot(BACK));
    const middle = new Vector2(sight.dot(RIGHT), sight.dot(UP)).divideScalar(depth);
    const extent = new Vector2(text.length * ADVANCE, 0.8).multiplyScalar(size / depth);
    return new Box2().setFromCenterAndSize(middle, extent);
  }
}
