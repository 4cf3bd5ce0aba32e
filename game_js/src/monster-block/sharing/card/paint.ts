import { palette } from "#data";
import type { Round } from "../../sim/types";
import { fillRounded, measure, type Pen, write } from "../canvas-text";
import { paintCityMap, paintCode } from "./marks";

export const POSTER = { width: 1080, height: 1350 } as const;

export interface CardTexts {
  game: string;
  title: string;
  monster: string;
  score: string;
  scoreLabel: string;
  demolishedLabel: string;
  comboLabel: string;
  block: string;
  challenge: string;
}

interface Subject {
  round: Round;
  language: string;
  texts: CardTexts;
  link: string;
}

const { ui } = palette;
const MARGIN = 60;
const RIGHT = POSTER.width - MARGIN;
const TILT = -0.055;
/** Where the slanted edge of the panel meets the left side. */
const PANEL_TOP = 905;
const CODE_SIDE = 236;
const COLUMN_WIDTH = RIGHT - CODE_SIDE - 40 - MARGIN;

/** Paints over the portrait. */
export function paintPoster(pen: Pen, subject: Subject): void {
  const shout = (text: string) => text.toLocaleUpperCase(subject.language);
  const { texts, round } = subject;
  paintMasthead(pen, shout(texts.game), texts.block);
  paintPanel(pen);
  paintTitle(pen, shout(texts.title), shout(texts.monster));
  paintScore(pen, texts.score, shout(texts.scoreLabel));
  paintFigures(pen, round, texts);
  paintInvitation(pen, shout(texts.challenge), subject.link);
}

function paintMasthead(pen: Pen, game: string, block: string): void {
  const name = { face: "display", size: 72, colour: ui.ink, maxWidth: 480 } as const;
  const tag = { face: "text", size: 28, colour: ui.ink, maxWidth: 360, align: "right" } as const;
  fillRounded(pen, [MARGIN - 20, 40, measure(pen, game, name) + 52, 92], 22, ui.paper);
  write(pen, game, MARGIN + 6, 86, name);
  const tagWidth = measure(pen, block, tag) + 48;
  fillRounded(pen, [RIGHT + 20 - tagWidth, 57, tagWidth, 58], 29, ui.paper);
  write(pen, block, RIGHT - 4, 86, tag);
}

function tilted(pen: Pen, paint: () => void): void {
  pen.save();
  pen.translate(0, PANEL_TOP);
  pen.rotate(TILT);
  paint();
  pen.restore();
}

function paintPanel(pen: Pen): void {
  tilted(pen, () => {
    pen.fillStyle = ui.forest;
    pen.fillRect(-POSTER.width, 0, 3 * POSTER.width, POSTER.height);
  });
}

function paintTitle(pen: Pen, title: string, monster: string): void {
  const headline = { face: "display", size: 112, colour: ui.forest, maxWidth: RIGHT - MARGIN - 40 } as const;
  const byline = { face: "display", size: 46, colour: ui.paper, maxWidth: 520 } as const;
  tilted(pen, () => {
    const left = MARGIN - 16;
    const width = measure(pen, title, headline) + 64;
    fillRounded(pen, [left + 16, -136, measure(pen, monster, byline) + 44, 80], 16, ui.forest);
    write(pen, monster, left + 38, -104, byline);
    fillRounded(pen, [left, -62, width, 130], 20, ui.actionDeep);
    fillRounded(pen, [left, -74, width, 130], 20, ui.action);
    write(pen, title, left + 32, -9, headline);
  });
}

function paintScore(pen: Pen, score: string, label: string): void {
  const unit = { face: "display", size: 48, colour: ui.actionLight, maxWidth: 150 } as const;
  const maxWidth = COLUMN_WIDTH - measure(pen, label, unit) - 14;
  const width = write(pen, score, MARGIN - 4, 1082, {
    face: "display",
    size: 220,
    colour: ui.paper,
    maxWidth,
  });
  const baseline = 1082 + pen.measureText("H").actualBoundingBoxAscent / 2;
  write(pen, label, MARGIN + width + 10, baseline - 17, unit);
}

function paintFigures(pen: Pen, round: Round, texts: CardTexts): void {
  const top = 1206;
  const side = 100;
  paintCityMap(pen, round.buildings, MARGIN, top, side);
  const figures = [
    [`${round.demolished}/${round.buildings.length}`, texts.demolishedLabel],
    [String(round.bestCombo), texts.comboLabel],
  ] as const;
  const maxWidth = 230;
  figures.forEach(([value, label], index) => {
    const x = MARGIN + side + 24 + index * (maxWidth + 20);
    write(pen, value, x, top + 28, { face: "display", size: 76, colour: ui.paper, maxWidth });
    write(pen, label, x, top + 86, { face: "text", size: 30, colour: ui.mint, maxWidth });
  });
}

function paintInvitation(pen: Pen, challenge: string, link: string): void {
  const left = RIGHT - CODE_SIDE;
  paintCode(pen, link, left, 1012, CODE_SIDE);
  const lettering = { face: "display", size: 42, colour: ui.actionLight, maxWidth: CODE_SIDE } as const;
  write(pen, challenge, left + CODE_SIDE / 2, 1290, { ...lettering, align: "center" });
}
