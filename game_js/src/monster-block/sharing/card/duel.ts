import { palette } from "#data";
import { type Box, type Context2D, fillRounded } from "../../../shared/canvas";
import { write } from "../canvas-text";

export interface CardDuel {
  /** For the player whose card it is. */
  outcome: "won" | "lost" | "tied";
  verdict: string;
  you: string;
  rival: string;
  rivalScore: string;
}

const { ui } = palette;
const GAP = 20;
const PADDING = 22;
/** Its corners, in a box 1 wide and 1 high. */
const CROWN = [
  [0.08, 1],
  [0, 0.15],
  [0.29, 0.5],
  [0.5, 0],
  [0.71, 0.5],
  [1, 0.15],
  [0.92, 1],
] as const;

/** Both scores side by side. The winner's is gold and wears a crown. */
export function paintDuel(
  context: Context2D,
  duel: CardDuel,
  score: string,
  [x, y, width, height]: Box,
): void {
  const half = (width - GAP) / 2;
  paintSide(context, duel.you, score, duel.outcome === "won", [x, y, half, height]);
  paintSide(context, duel.rival, duel.rivalScore, duel.outcome === "lost", [x + half + GAP, y, half, height]);
}

function paintSide(context: Context2D, name: string, score: string, isWinner: boolean, box: Box): void {
  const [x, y, width] = box;
  const style = { face: "display", colour: isWinner ? ui.forest : ui.paper } as const;
  const maxWidth = width - 2 * PADDING;
  fillRounded(context, box, 20, isWinner ? ui.tripo : ui.inkSoft);
  write(context, name, x + PADDING, y + 36, { ...style, size: 44, maxWidth: maxWidth - 64 });
  write(context, score, x + PADDING, y + 116, { ...style, size: 124, maxWidth });
  if (!isWinner) return;
  context.beginPath();
  for (const [right, down] of CROWN) context.lineTo(x + maxWidth - 30 + right * 52, y + 16 + down * 38);
  context.fill();
}
