import { Box2, Vector2, type Vector3 } from "three";
import { clamp } from "../../../shared/deterministic/clamp";
import { easeOut } from "../../../shared/easing";
import { moveClear } from "../placement";
import type { Screen } from "../screen";
import type { Room } from "./room";

/** From one glyph to the next, as a share of a pop-up's size. */
export const ADVANCE = 0.433;
export const MOST = 20;
const LIFETIME = 0.95;
const FADE = 0.18;
const RISE = 1.8;
/** An older one has been read, so it gives way to a new one. */
const YOUNG = 0.25;

export interface Popup {
  text: string;
  at: Vector3;
  /** In ems. */
  size: number;
  paint: string;
  age: number;
  life: number;
  /** On the screen: how far it has risen or made way, and where that leaves it. */
  offset: Vector2;
  box: Box2;
}

export function opacityOf({ age, life }: Popup): number {
  return clamp((life - age) / FADE);
}

/** Where each score is as it rises: on the screen, and over neither another nor what the player must see. */
export class PopupLayout {
  live: Popup[] = [];

  add(text: string, at: Vector3, size: number, paint: string): void {
    const popup = { text, at: at.clone(), size, paint, age: 0, life: LIFETIME };
    this.live = [...this.live, { ...popup, offset: new Vector2(), box: new Box2() }].slice(-MOST);
  }

  advance(seconds: number, screen: Screen, room: Room, reducedMotion: boolean): void {
    const { em } = screen;
    for (const popup of this.live) {
      const risen = easeOut((popup.age + seconds) / LIFETIME) - easeOut(popup.age / LIFETIME);
      if (!reducedMotion) popup.offset.y -= RISE * em * risen;
      popup.age += seconds;
    }
    this.live = this.live.filter(({ age, life }) => age < life);
    this.live.forEach((popup, index) => {
      const { text, at, size, age, offset, box } = popup;
      const earlier = this.live.slice(0, index);
      const unread = earlier.filter((other) => other.age - age < YOUNG);
      const extent = new Vector2(text.length * ADVANCE + 0.15, 0.8).multiplyScalar(size * em);
      box.setFromCenterAndSize(screen.pixelOf(at).add(offset), extent);
      const move = moveClear(box, [...room.taken, ...unread.map((other) => other.box)], room.bounds);
      offset.add(move);
      box.translate(move);
      for (const other of earlier) {
        if (!unread.includes(other) && other.box.intersectsBox(box))
          other.life = Math.min(other.life, other.age + FADE / 2);
      }
    });
  }
}
