import { type Character, roster, tuning } from "#data";
import { editAddress } from "../../shared/address";
import { today } from "../../shared/calendar";
import { readLink } from "../sharing/link-reading";
import { writeChallenge } from "../sharing/links";
import {
  createGhost,
  decodeReplay,
  type Ghost,
  isPossibleScore,
  normaliseBlock,
  type Playback,
  type ReplayFault,
} from "../sim";

export interface Replay extends Playback {
  monster: Character;
  /** As a friend's link carried it. */
  encoded?: string;
}

/** A score to beat, and perhaps a ghost to race. */
export interface Challenge {
  rival: "friend" | "best" | "bot";
  beat: number | null;
  /** "unchecked": nothing shows whether the score kept all its digits. "doubtful": no round gives that score. */
  trust: "checked" | "unchecked" | "doubtful";
  replay: Replay | null;
}

export const NO_CHALLENGE: Challenge = { rival: "friend", beat: null, trust: "checked", replay: null };

const GHOST_FAULTS = {
  damaged: "ghost_damaged",
  block: "ghost_damaged",
  oversized: "ghost_oversized",
  version: "ghost_outdated",
  rules: "ghost_outdated",
  monster: "ghost_absent",
} as const satisfies Record<ReplayFault, string>;

export type LinkFault = "block" | "score" | (typeof GHOST_FAULTS)[ReplayFault];

export interface OpenedLink {
  /** Null is the daily block. */
  block: string | null;
  challenge: Challenge;
  /** The worst that happened to the link, of which the player must be told. */
  fault: LinkFault | null;
}

export function openLink(text: string): OpenedLink {
  const { block: named, beat, beatIsWhole, ghost, damage } = readLink(text, today());
  const block = normaliseBlock(named, "") || null;
  // A score means nothing on another block.
  if (damage === "block") return { block, challenge: NO_CHALLENGE, fault: damage };

  const decoded = ghost === null ? null : decodeReplay(ghost, { tuning, block: block ?? today(), roster });
  if (ghost && decoded?.ok) {
    const replay = { ...decoded, encoded: ghost };
    return { block, challenge: raceAgainst("friend", block ?? today(), replay), fault: null };
  }
  const doubtful = beat !== null && !beatIsWhole && !isPossibleScore(tuning, beat);
  const trust = doubtful ? "doubtful" : beatIsWhole ? "checked" : "unchecked";
  const ghostFault = decoded && !decoded.ok ? GHOST_FAULTS[decoded.reason] : null;
  return {
    block,
    challenge: beat === null ? NO_CHALLENGE : { rival: "friend", beat, trust, replay: null },
    fault: doubtful ? "score" : (damage ?? ghostFault),
  };
}

/** The last link of ours in a text, such as a whole message or a piece of a chat. */
export function openPasted(text: string): OpenedLink | null {
  for (const piece of text.split(/(?=https?:\/\/)/i).reverse()) {
    const opened = openLink(piece.trim());
    const isCutLink = opened.fault !== null && piece.includes("://");
    if (opened.block !== null || opened.challenge !== NO_CHALLENGE || isCutLink) return opened;
  }
  return null;
}

/** The score to beat is the one that the ghost reaches. */
export function raceAgainst(rival: Challenge["rival"], block: string, replay: Replay): Challenge {
  const ghost = ghostOf(block, replay);
  ghost.finish();
  return { rival, beat: ghost.round.score, trust: "checked", replay };
}

export function ghostOf(block: string, { footprint, inputs, rules }: Playback): Ghost {
  return createGhost(tuning, block, footprint, inputs, rules);
}

/** Null is the daily block. Only a friend's challenge has a place in the address. */
export function showInAddress(block: string | null, { rival, beat, trust, replay }: Challenge): void {
  const fromFriend = rival === "friend" && beat !== null;
  editAddress((url) => {
    if (fromFriend) writeChallenge(url, { block: block ?? today(), beat, ghost: replay?.encoded ?? null });
    else writeChallenge(url, { block, beat: null, ghost: null });
    // A reload must not make a doubted score a checked one.
    if (trust !== "checked") url.searchParams.delete("check");
  });
}

export interface Duel {
  /** "unknown" when the rival's score may have been higher than the link says. */
  outcome: "won" | "lost" | "tied" | "unknown";
  mine: number;
  theirs: number;
  margin: number;
  checked: boolean;
}

export function duelOf(mine: number, { beat: theirs, trust }: Challenge): Duel | null {
  if (theirs === null) return null;
  const byTheFigures = mine > theirs ? "won" : mine < theirs ? "lost" : "tied";
  // Losing digits only lowers a score.
  const outcome = trust === "doubtful" && mine >= theirs ? "unknown" : byTheFigures;
  return { outcome, mine, theirs, margin: Math.abs(mine - theirs), checked: trust === "checked" };
}
