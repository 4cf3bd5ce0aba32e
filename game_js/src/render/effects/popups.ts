import { CanvasTexture, SRGBColorSpace, type Vector3 } from "three";
import { fonts, palette } from "#data";
import { RIGHT, UP } from "../camera";
import { clamp, easeOut, pop } from "../easing";
import { ORDER } from "../order";
import { Batch } from "./batch";
import { beside } from "./strokes";

const GLYPHS = "0123456789+×";
const CELL = { width: 84, height: 128 };
const FONT = `800 112px ${fonts.display}`;
/** From one digit to the next, as a share of the cell's width. */
const ADVANCE = 0.66;
const MOST = 14;
const LIFETIME = 0.95;
/** An older one has risen out of the way. */
const YOUNG = 0.25;

interface Popup {
  text: string;
  at: Vector3;
  size: number;
  paint: string;
  age: number;
}

/** Scores that rise from where they were earned. They are in the scene so that the video has them too. */
export class Popups extends Batch {
  live: Popup[] = [];

  constructor() {
    super(MOST * 8, ORDER.overlay + 1, { depthTest: false, map: createAtlas() });
  }

  show(text: string, at: Vector3, size: number, paint: string): void {
    const popup = { text, at: at.clone(), size, paint, age: 0 };
    while (this.live.some((other) => other.age < YOUNG && collide(popup, other)))
      popup.at.addScaledVector(UP, 0.4);
    this.live = [...this.live, popup].slice(-MOST);
  }

  advance(seconds: number, calm: boolean): void {
    for (const popup of this.live) popup.age += seconds;
    this.live = this.live.filter(({ age }) => age < LIFETIME);
    this.redraw(() => {
      for (const popup of this.live) this.write(popup, calm);
    });
  }

  private write({ text, at, size, paint, age }: Popup, calm: boolean): void {
    const up = (size / 2) * (calm ? 1 : 0.5 + 0.5 * pop(age / 0.2));
    const right = (up * CELL.width) / CELL.height;
    const rise = calm ? 0 : easeOut(age / LIFETIME) * 1.8;
    [...text].forEach((glyph, index) => {
      const middle = beside(at, (2 * index - text.length + 1) * right * ADVANCE, rise);
      const corner = (x: number, y: number) => beside(middle, x * right, y * up);
      const cell = GLYPHS.indexOf(glyph);
      const span = [cell / GLYPHS.length, (cell + 1) / GLYPHS.length] as const;
      this.quad(
        [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
        paint,
        clamp((LIFETIME - age) / 0.18),
        span,
      );
    });
  }
}

function collide(one: Popup, other: Popup): boolean {
  const apart = one.at.clone().sub(other.at);
  const halfWidth = ({ text, size }: Popup) => (text.length * size * ADVANCE * CELL.width) / CELL.height / 2;
  const isLevel = Math.abs(apart.dot(UP)) < 0.4 * (one.size + other.size);
  return isLevel && Math.abs(apart.dot(RIGHT)) < halfWidth(one) + halfWidth(other);
}

function createAtlas(): CanvasTexture {
  const size = { width: CELL.width * GLYPHS.length, height: CELL.height };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const atlas = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const letter = () => {
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, size.width, size.height);
    Object.assign(pen, { font: FONT, textAlign: "center", lineJoin: "round", lineWidth: 17 });
    Object.assign(pen, { fillStyle: palette.ui.white, strokeStyle: palette.ui.forest });
    [...GLYPHS].forEach((glyph, cell) => {
      pen.strokeText(glyph, (cell + 0.5) * CELL.width, 104, CELL.width - 20);
      pen.fillText(glyph, (cell + 0.5) * CELL.width, 102, CELL.width - 20);
    });
    atlas.needsUpdate = true;
  };
  document.fonts.load(FONT, GLYPHS).then(letter, letter);
  letter();
  return atlas;
}
