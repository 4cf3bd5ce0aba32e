/** Reads a link as it arrives: changed, cut, or inside other text. */

import { isReplayOf, leadingReplay, normaliseBlock } from "../sim";
import { readCheck } from "./link-check";
import { possibleOriginals } from "./link-repair";

export interface LinkReading {
  /** Null when it names none. */
  block: string | null;
  beat: number | null;
  /** Whether the score is known to have all its digits. */
  beatIsWhole: boolean;
  /** An encoded replay, which is the sim's to check. It is empty if the link lost it. */
  ghost: string | null;
  /** The first of these two parts that is known to be cut or changed. */
  damage: "block" | "score" | null;
}

/** Enough for a link that has been encoded three times. */
const MAX_TEXT_LENGTH = 20_000;
/** A date with its end missing. */
const CUT_DATE = /^\d{4}-(\d\d?(-\d?)?)?$/;
/** An escape, or a character's run of them, with its end missing. */
const CUT_ESCAPE = /[?&]block=[^&#]*%[0-9a-f]?$/i;
const NO_CHARACTER = "\ufffd";

/** `today` is the block of a link that names none. */
export function readLink(text: string, today: string): LinkReading {
  const readings = possibleOriginals(text.slice(0, MAX_TEXT_LENGTH)).map((original) =>
    weigh(original, today),
  );
  return readings.reduce((best, next) => (next.evidence > best.evidence ? next : best)).reading;
}

/** One reading, and how much of it the link's own checks bear out. */
function weigh(text: string, today: string): { reading: LinkReading; evidence: number } {
  const named = blockIn(text);
  const block = normaliseBlock(named, today);
  const check = readCheck(/[?&]check=(\w*)/.exec(text)?.[1] ?? "");
  const [, beatText, afterBeat] = /[?&]beat=([^&#\s]*)([&#]?)/.exec(text) ?? [];
  const beat = scoreIn(beatText ?? "");
  const ghostText = /[#&]ghost=([\w-]*)/.exec(text)?.[1];
  const replay = leadingReplay(ghostText ?? "");

  const blockIsRight = (replay ? isReplayOf(block, replay) : null) ?? check?.isBlock(block) ?? null;
  const beatIsRight = beat !== null && (check ? check.isScore(beat) : afterBeat === "#");
  const blockIsLost =
    blockIsRight === null ? beatText === undefined && endsInBlock(text, named) : !blockIsRight;
  const beatIsLost = check
    ? !beatIsRight
    : beat === null && (beatText !== undefined || /&b(e(at?)?)?$/.test(text));
  const ghostIsLost = check ? check.hasGhost : beat !== null && /#g(h(o(st?)?)?)?$/.test(text);

  const reading: LinkReading = {
    block: named,
    beat: beatIsLost ? null : beat,
    beatIsWhole: beatIsRight,
    ghost: replay ?? ghostText ?? (ghostIsLost ? "" : null),
    damage: blockIsLost ? "block" : beatIsLost ? "score" : null,
  };
  const signs = [
    blockIsRight,
    replay,
    beatIsRight,
    ghostText !== undefined,
    beat !== null,
    named,
    blockIsLost,
  ];
  return { reading, evidence: signs.reduce<number>((sum, sign) => sum * 2 + (sign ? 1 : 0), 0) };
}

/** A name may hold spaces only where another parameter shows its end. */
function blockIn(text: string): string | null {
  const parameter = /[?&](block=(?:[^&#\n]*(?=&)|[^&#\s]*))/.exec(text)?.[1];
  return parameter === undefined ? null : new URLSearchParams(parameter).get("block");
}

function scoreIn(text: string): number | null {
  const digits = /^\d{1,9}(?![\da-z]|[.,]\d)/i.exec(text)?.[0];
  return digits === undefined ? null : Number(digits);
}

/** The signs of a cut that show without a check. */
function endsInBlock(text: string, named: string | null): boolean {
  if (named === null) return /[?&](c(h(e(c(k(=\w{0,9})?)?)?)?)?|b(l(o(ck?)?)?)?)$/.test(text);
  return CUT_DATE.test(named) || named.endsWith(NO_CHARACTER) || CUT_ESCAPE.test(text);
}
