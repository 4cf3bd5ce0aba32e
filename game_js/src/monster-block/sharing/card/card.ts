import { createContext2D } from "../../../shared/canvas";
import { dataUrlOf } from "../../../shared/data-url";
import type { Round } from "../../sim/types";
import { loadFonts } from "../canvas-text";
import { challengeLink } from "../links";
import { fileName } from "../summary";
import type { CardDuel } from "./duel";
import { CARD_SIZE, type CardTexts, paintCard } from "./paint";

export type { CardDuel, CardTexts };

/** The size to ask of `GameRenderer.bestMoment`. */
export const CARD_PORTRAIT = CARD_SIZE;

export interface CardOptions {
  portrait: HTMLCanvasElement;
  /** A finished round. */
  round: Round;
  language: string;
  texts: CardTexts;
  duel?: CardDuel | undefined;
}

export interface Card {
  file: File;
  /** For an image that can be saved by a long press, which WeChat does not allow of a blob. */
  dataUrl: string;
}

export async function makeCard({ portrait, round, language, texts, duel }: CardOptions): Promise<Card> {
  const context = createContext2D(CARD_SIZE.width, CARD_SIZE.height, language);
  context.drawImage(portrait, 0, 0, CARD_SIZE.width, CARD_SIZE.height);
  await loadFonts(Object.values({ ...texts, ...duel }).join(""));
  const link = challengeLink({ block: round.block, beat: round.score, ghost: null }).url;
  paintCard(context, { round, language, texts, link, duel });
  const file = new File([await encodePng(context.canvas)], fileName(round, "png"), { type: "image/png" });
  return { file, dataUrl: await dataUrlOf(file) };
}

function encodePng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser gave no PNG.")))),
  );
}
