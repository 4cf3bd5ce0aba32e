import { fileName } from "../../../shared/share";
import type { Round } from "../../sim/types";
import { createPen, loadFonts } from "../canvas-text";
import { challengeLink } from "../links";
import { type CardTexts, POSTER, paintPoster } from "./paint";

export type { CardTexts };

/** The size to ask of `Stage.portrait`. */
export const CARD_PORTRAIT = POSTER;

export interface CardOptions {
  portrait: HTMLCanvasElement;
  /** A finished round. */
  round: Round;
  language: string;
  texts: CardTexts;
}

export interface Card {
  file: File;
  /** For an image that can be saved by a long press, which WeChat does not allow of a blob. */
  dataUrl: string;
}

export async function makeCard({ portrait, round, language, texts }: CardOptions): Promise<Card> {
  const pen = createPen(POSTER.width, POSTER.height, language);
  pen.drawImage(portrait, 0, 0, POSTER.width, POSTER.height);
  await loadFonts(Object.values(texts).join(""));
  const link = challengeLink({ block: round.block, beat: round.score, ghost: null }).url;
  paintPoster(pen, { round, language, texts, link });
  const file = new File([await encodePng(pen.canvas)], fileName(round, "png"), { type: "image/png" });
  return { file, dataUrl: await dataUrlOf(file) };
}

function encodePng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser gave no PNG.")))),
  );
}

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
