/** Rounds kept in the browser as replays: the best on each recent block, and the last. */

import { type Character, roster, tuning } from "#data";
import { type Backend, fieldsOf, isCount, openStorage } from "../../shared/storage";
import { Attempt, decodeReplay, encodeReplay, MAX_REPLAY_LENGTH } from "../sim";
import { type Challenge, NO_CHALLENGE, type Replay } from "./challenge";

/** Apart from the preferences and bests, which a full store must not put at risk. */
const KEY = "monster-block-rounds";
const FORMAT = 1;
const MAX_GHOSTS = 30;
const RIVALS = ["friend", "best", "bot"] as const;
const TRUSTS = ["checked", "unchecked", "doubtful"] as const;

export interface FinishedRound {
  monster: Character;
  attempt: Attempt;
  challenge: Challenge;
}

export interface SavedRounds {
  keep(round: FinishedRound): void;
  hasLast(): boolean;
  bestChallenge(block: string): Challenge | null;
  /** Played again to its end. Its challenge has the rival's score, but no ghost. */
  last(): FinishedRound | null;
}

interface SavedRound {
  block: string;
  score: number;
  replay: string;
}

interface Saved {
  /** The block played longest ago comes first, and is the first to be forgotten. */
  ghosts: SavedRound[];
  last: (SavedRound & Omit<Challenge, "replay">) | null;
}

export function openSavedRounds(backend?: Backend): SavedRounds {
  const { load, save } = openStorage({ key: KEY, format: FORMAT, validate: validated }, backend);

  /** A ghost whose monster or rules have gone is as good as none. */
  function bestOf(block: string): { saved: SavedRound; replay: Replay } | null {
    const saved = load().ghosts.find((ghost) => ghost.block === block);
    const replay = saved && replayOf(saved);
    return saved && replay ? { saved, replay } : null;
  }

  return {
    keep({ monster, attempt: { round, inputs }, challenge: { rival, beat, trust } }) {
      const { block, score } = round;
      const latest = { block, score, replay: encodeReplay({ tuning, block, monster, inputs }) };
      const fits = isSavedRound(latest);
      const earlier = bestOf(block)?.saved;
      const best = fits && score > (earlier?.score ?? 0) ? latest : earlier;
      const saved = load();
      const ghosts = [...saved.ghosts.filter((ghost) => ghost.block !== block), ...(best ? [best] : [])];
      save({
        ...saved,
        ghosts: ghosts.slice(-MAX_GHOSTS),
        last: fits ? { ...latest, rival, beat, trust } : null,
      });
    },
    hasLast() {
      const { last } = load();
      return last !== null && replayOf(last) !== null;
    },
    bestChallenge(block) {
      const best = bestOf(block);
      return best && { rival: "best", beat: best.saved.score, trust: "checked", replay: best.replay };
    },
    last() {
      const { last } = load();
      const replay = last && replayOf(last);
      if (!last || !replay) return null;
      const { block, rival, beat, trust } = last;
      const attempt = Attempt.replayed(tuning, block, replay).finish();
      return { monster: replay.monster, attempt, challenge: { ...NO_CHALLENGE, rival, beat, trust } };
    },
  };
}

/** Decoding takes milliseconds, and a screen asks again each time that it is drawn. */
let lastDecoded: { key: string; replay: Replay | null } | null = null;

function replayOf({ block, replay }: SavedRound): Replay | null {
  const key = `${replay} ${block}`;
  if (lastDecoded?.key !== key) {
    const decoded = decodeReplay(replay, { tuning, block, roster });
    lastDecoded = { key, replay: decoded.ok ? decoded : null };
  }
  return lastDecoded.replay;
}

function validated(stored: Record<string, unknown>): Saved {
  const last = fieldsOf(stored.last);
  const rival = RIVALS.find((name) => name === last.rival) ?? NO_CHALLENGE.rival;
  const trust = TRUSTS.find((name) => name === last.trust) ?? "unchecked";
  const beat = isCount(last.beat) ? last.beat : null;
  return {
    ...stored,
    ghosts: Array.isArray(stored.ghosts) ? stored.ghosts.filter(isSavedRound) : [],
    last: isSavedRound(stored.last) ? { ...stored.last, rival, beat, trust } : null,
  };
}

function isSavedRound(value: unknown): value is SavedRound {
  const { block, score, replay } = fieldsOf(value);
  return (
    typeof block === "string" &&
    isCount(score) &&
    typeof replay === "string" &&
    replay.length <= MAX_REPLAY_LENGTH
  );
}
