import { palette } from "#data";
import { type Context2D, fillRounded } from "../../../shared/canvas";
import type { Round } from "../../sim/types";
import { measure, write } from "../canvas-text";
import { type CardDuel, paintDuel } from "./duel";
import { paintCityMap, paintCode } from "./marks";

export const CARD_SIZE = { width: 1080, height: 1350 } as const;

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
  duel?: CardDuel | undefined;
}

const { ui } = palette;
const MARGIN = 60;
const RIGHT = CARD_SIZE.width - MARGIN;
const TILT = -0.055;
/** Where the slanted edge of the panel meets the left side. */
const PANEL_TOP = 905;
const CODE_SIDE = 236;
const COLUMN_WIDTH = RIGHT - CODE_SIDE - 40 - MARGIN;

/** Paints over the portrait. */
export function paintCard(context: Context2D, subject: Subject): void {
  const upperCase = (text: string) => text.toLocaleUpperCase(subject.language);
  const { texts, round, duel } = subject;
  paintHeader(context, upperCase(texts.game), texts.block);
  paintPanel(context);
  if (duel) {
    paintTitle(context, upperCase(duel.verdict), upperCase(`${texts.monster} / ${texts.title}`));
    const named = { ...duel, you: upperCase(duel.you), rival: upperCase(duel.rival) };
    paintDuel(context, named, texts.score, [MARGIN, 1000, COLUMN_WIDTH, 180]);
  } else {
    paintTitle(context, upperCase(texts.title), upperCase(texts.monster));
    paintScore(context, texts.score, upperCase(texts.scoreLabel));
  }
  paintFigures(context, round, texts);
  paintInvitation(context, upperCase(texts.challenge), subject.link);
}

function paintHeader(context: Context2D, game: string, block: string): void {
  const name = { face: "display", size: 72, colour: ui.ink, maxWidth: 480 } as const;
  const tag = { face: "text", size: 28, colour: ui.ink, maxWidth: 360, align: "right" } as const;
  fillRounded(context, [MARGIN - 20, 40, measure(context, game, name) + 52, 92], 22, ui.paper);
  write(context, game, MARGIN + 6, 86, name);
  const tagWidth = measure(context, block, tag) + 48;
  fillRounded(context, [RIGHT + 20 - tagWidth, 57, tagWidth, 58], 29, ui.paper);
  write(context, block, RIGHT - 4, 86, tag);
}

function tilted(context: Context2D, paint: () => void): void {
  context.save();
  context.translate(0, PANEL_TOP);
  context.rotate(TILT);
  paint();
  context.restore();
}

function paintPanel(context: Context2D): void {
  tilted(context, () => {
    context.fillStyle = ui.forest;
    context.fillRect(-CARD_SIZE.width, 0, 3 * CARD_SIZE.width, CARD_SIZE.height);
  });
}

function paintTitle(context: Context2D, title: string, monster: string): void {
  const headline = { face: "display", size: 112, colour: ui.forest, maxWidth: RIGHT - MARGIN - 40 } as const;
  const byline = { face: "display", size: 46, colour: ui.paper, maxWidth: 640 } as const;
  tilted(context, () => {
    const left = MARGIN - 16;
    const width = measure(context, title, headline) + 64;
    fillRounded(context, [left + 16, -136, measure(context, monster, byline) + 44, 80], 16, ui.forest);
    write(context, monster, left + 38, -104, byline);
    fillRounded(context, [left, -62, width, 130], 20, ui.actionDeep);
    fillRounded(context, [left, -74, width, 130], 20, ui.action);
    write(context, title, left + 32, -9, headline);
  });
}

function paintScore(context: Context2D, score: string, label: string): void {
  const unit = { face: "display", size: 48, colour: ui.actionLight, maxWidth: 150 } as const;
  const maxWidth = COLUMN_WIDTH - measure(context, label, unit) - 14;
  const width = write(context, score, MARGIN - 4, 1082, {
    face: "display",
    size: 220,
    colour: ui.paper,
    maxWidth,
  });
  const baseline = 1082 + context.measureText("H").actualBoundingBoxAscent / 2;
  write(context, label, MARGIN + width + 10, baseline - 17, unit);
}

function paintFigures(context: Context2D, round: Round, texts: CardTexts): void {
  const top = 1206;
  const side = 100;
  paintCityMap(context, round.buildings, MARGIN, top, side);
  const figures = [
    [`${round.demolished}/${round.buildings.length}`, texts.demolishedLabel],
    [String(round.bestCombo), texts.comboLabel],
  ] as const;
  const maxWidth = 230;
  figures.forEach(([value, label], index) => {
    const x = MARGIN + side + 24 + index * (maxWidth + 20);
    write(context, value, x, top + 28, { face: "display", size: 76, colour: ui.paper, maxWidth });
    write(context, label, x, top + 86, { face: "text", size: 30, colour: ui.mint, maxWidth });
  });
}

function paintInvitation(context: Context2D, challenge: string, link: string): void {
  const left = RIGHT - CODE_SIDE;
  paintCode(context, link, left, 1012, CODE_SIDE);
  const style = { face: "display", size: 42, colour: ui.actionLight, maxWidth: CODE_SIDE } as const;
  write(context, challenge, left + CODE_SIDE / 2, 1290, { ...style, align: "center" });
}
