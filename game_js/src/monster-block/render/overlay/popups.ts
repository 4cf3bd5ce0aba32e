import { CanvasTexture, Vector2 } from "three";
import { fonts, palette } from "#data";
import { pop } from "../../../shared/easing";
import { Batch } from "../effects/batch";
import { ORDER } from "../order";
import { boxAt, cornersOf } from "./flat-shapes";
import { ADVANCE, MOST, opacityOf, type Popup } from "./popup-layout";

const GLYPHS = "0123456789+×";
const CELL = { width: 84, height: 128 };
const FONT = `800 112px ${fonts.display}`;

/** Scores that rise from where they were earned. */
export class Popups extends Batch {
  constructor() {
    super(MOST * 8, ORDER.overlay + 2, { depthTest: false, map: createAtlas() });
  }

  draw(popups: readonly Popup[], em: number, reducedMotion: boolean): void {
    this.redraw(() => {
      for (const popup of popups) this.write(popup, em, reducedMotion);
    });
  }

  private write(popup: Popup, em: number, reducedMotion: boolean): void {
    const { text, box, size, paint, age } = popup;
    const height = size * em * (reducedMotion ? 1 : 0.5 + 0.5 * pop(age / 0.2));
    [...text].forEach((glyph, index) => {
      const middle = box.getCenter(new Vector2());
      middle.x += (index - (text.length - 1) / 2) * height * ADVANCE;
      const cell = GLYPHS.indexOf(glyph);
      const span = [cell / GLYPHS.length, (cell + 1) / GLYPHS.length] as const;
      this.quad(
        cornersOf(boxAt(middle, (height * CELL.width) / CELL.height, height)),
        paint,
        opacityOf(popup),
        span,
      );
    });
  }
}

function createAtlas(): CanvasTexture {
  const size = { width: CELL.width * GLYPHS.length, height: CELL.height };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const atlas = new CanvasTexture(canvas);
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
