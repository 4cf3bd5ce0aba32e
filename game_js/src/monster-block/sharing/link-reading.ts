/** Reads a link as it arrives: changed, cut, or inside other text. */

import { isReplayOf, leadingReplay, normaliseBlock } from "../sim";
import { type Check, readCheck } from "./link-check";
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

interface Parts {
  check: Check | null;
  block: string | null;
  beatText: string | undefined;
  beatEndsQuery: boolean;
  ghostText: string | undefined;
}

/** Enough for a link that has been encoded three times. */
const MAX_TEXT_LENGTH = 20_000;
/** Each is the start of one of our parameters, with nothing of a link after it. */
const CUT_FIRST = /[?&](c|ch|che|chec|check|check=(1\w*)?|b|bl|blo|bloc|block)(?![\w=&#-])/;
const CUT_BEAT = /[?&]block=[^&#]*&(b|be|bea|beat)?(?![\w=&#-])/;
const CUT_GHOST = /#(g|gh|gho|ghos|ghost)(?![\w=-])/;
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
  const { check, block, beatText, beatEndsQuery, ghostText } = partsOf(text);
  const beat = scoreIn(beatText ?? "");
  const replay = leadingReplay(ghostText ?? "");

  // Null when the link has nothing to tell by.
  const blockIsRight =
    (replay ? isReplayOf(normaliseBlock(block, today), replay) : null) ??
    check?.isBlock(normaliseBlock(block, "")) ??
    null;
  const blockIsLost =
    blockIsRight === null ? beatText === undefined && endsInBlock(text, block) : !blockIsRight;
  const beatIsWhole = beat !== null && (check ? check.isScore(beat) : beatEndsQuery);
  const beatIsLost = check ? !beatIsWhole : beat === null && (beatText !== undefined || CUT_BEAT.test(text));
  const ghostIsLost = check ? check.hasGhost : beat !== null && CUT_GHOST.test(text);

  const strongestFirst = [blockIsRight, replay, beatIsWhole, ghostText !== undefined, beat !== null, block];
  return {
    reading: {
      block,
      beat: beatIsLost ? null : beat,
      beatIsWhole,
      ghost: replay ?? ghostText ?? (ghostIsLost ? "" : null),
      damage: blockIsLost ? "block" : beatIsLost ? "score" : null,
    },
    evidence: strongestFirst.reduce<number>((sum, sign) => sum * 2 + (sign ? 1 : 0), 0),
  };
}

function partsOf(text: string): Parts {
  const [, beatText, afterBeat] = /[?&]beat=([^&#\s]*)(#?)/.exec(text) ?? [];
  return {
    check: readCheck(/[?&]check=([0-9a-z]*)/.exec(text)?.[1] ?? ""),
    block: blockIn(text),
    beatText,
    beatEndsQuery: afterBeat === "#",
    ghostText: /[#&]ghost=([\w-]*)/.exec(text)?.[1],
  };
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
  if (named === null) return CUT_FIRST.test(text);
  return CUT_DATE.test(named) || named.endsWith(NO_CHARACTER) || CUT_ESCAPE.test(text);
}
