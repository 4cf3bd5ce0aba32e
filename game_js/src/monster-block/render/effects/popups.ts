import { CanvasTexture, SRGBColorSpace } from "three";
import { fonts, palette } from "#data";
import { pop } from "../../../shared/easing";
import { ORDER } from "../order";
import { Batch } from "./batch";
import { ADVANCE, MOST, opacityOf, type Popup } from "./popup-layout";
import { beside } from "./strokes";

const GLYPHS = "0123456789+×";
const CELL = { width: 84, height: 128 };
const FONT = `800 112px ${fonts.display}`;

/** Scores that rise from where they were earned. They are in the scene so that the video has them too. */
export class Popups extends Batch {
  constructor() {
    super(MOST * 8, ORDER.overlay + 1, { depthTest: false, map: createAtlas() });
  }

  draw(popups: readonly Popup[], reducedMotion: boolean): void {
    this.redraw(() => {
      for (const popup of popups) this.write(popup, reducedMotion);
    });
  }

  private write(popup: Popup, reducedMotion: boolean): void {
    const { text, at, size, paint, age } = popup;
    const opacity = opacityOf(popup);
    const up = (size / 2) * (reducedMotion ? 1 : 0.5 + 0.5 * pop(age / 0.2));
    const right = (up * CELL.width) / CELL.height;
    [...text].forEach((glyph, index) => {
      const middle = beside(at, (2 * index - text.length + 1) * up * ADVANCE, 0);
      const corner = (x: number, y: number) => beside(middle, x * right, y * up);
      const cell = GLYPHS.indexOf(glyph);
      const span = [cell / GLYPHS.length, (cell + 1) / GLYPHS.length] as const;
      this.quad([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], paint, opacity, span);
    });
  }
}

function createAtlas(): CanvasTexture {
  const size = { width: CELL.width * GLYPHS.length, height: CELL.height };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const atlas = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const letter = () => {
    const context = canvas.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, size.width, size.height);
    Object.assign(context, { font: FONT, textAlign: "center", lineJoin: "round", lineWidth: 17 });
    Object.assign(context, { fillStyle: palette.ui.white, strokeStyle: palette.ui.forest });
    [...GLYPHS].forEach((glyph, cell) => {
      context.strokeText(glyph, (cell + 0.5) * CELL.width, 104, CELL.width - 20);
      context.fillText(glyph, (cell + 0.5) * CELL.width, 102, CELL.width - 20);
    });
    atlas.needsUpdate = true;
  };
  document.fonts.load(FONT, GLYPHS).then(letter, letter);
  letter();
  return atlas;
}
