/** A round in a few characters, for a message or a file's name. */

import type { Building, Round } from "../sim/types";

/** The city as it was left, a row of blocks to a line. */
export function cityGrid({ buildings }: Pick<Round, "buildings">): string {
  const side = Math.sqrt(buildings.length);
  const cells = buildings.map(emojiOf);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join("")).join(
    "\n",
  );
}

function emojiOf({ health, maxHealth }: Building): string {
  if (health === 0) return "💥";
  return health < maxHealth ? "🔥" : "🏢";
}

/** A name that every file system takes, whatever the address called the block. */
export function fileName({ block, score }: Pick<Round, "block" | "score">, extension: string): string {
  const parts = ["monster-block", ...(block.match(/[\p{L}\p{N}]+/gu) ?? []), score];
  return `${parts.join("-")}.${extension}`;
}
