/**
 * A link's `check` parameter: a version, whether a ghost follows, and a hash each of the block and the score.
 * It comes before them, so a cut anywhere after it shows.
 */

import { hashText } from "../../shared/deterministic/random";

const VERSION = "1";
const HASH_LENGTH = 4;
const SHAPE = /^1([gn])([0-9a-z]{4})([0-9a-z]{4})$/;

export interface Check {
  hasGhost: boolean;
  isBlock(block: string): boolean;
  isScore(score: number): boolean;
}

export function writeCheck(block: string, score: number, hasGhost: boolean): string {
  return VERSION + (hasGhost ? "g" : "n") + shortHash(block) + shortHash(String(score));
}

/** Null for a later version, or a parameter of that name that is not ours. */
export function readCheck(text: string): Check | null {
  const [, ghost, blockHash, scoreHash] = SHAPE.exec(text) ?? [];
  if (!ghost) return null;
  return {
    hasGhost: ghost === "g",
    isBlock: (block) => shortHash(block) === blockHash,
    isScore: (score) => shortHash(String(score)) === scoreHash,
  };
}

function shortHash(text: string): string {
  return hashText(text).toString(36).padStart(HASH_LENGTH, "0").slice(-HASH_LENGTH);
}
