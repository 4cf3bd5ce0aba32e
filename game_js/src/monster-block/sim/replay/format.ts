/** A replay is a version character, a coded body and a checksum. Every version keeps that envelope. */

import type { Tuning } from "#data";
import { hashText } from "../../../shared/deterministic/random";
import { rulesDigest } from "../digest";
import { ticksIn } from "../ticks";
import { type Footprint, type Input, type Playback, RULES_VERSIONS } from "../types";
import { type Coder, codeNumber, createDecoder, encodeWith } from "./coder";
import { codeFootprint, codesExactly, isPlayable } from "./footprint";
import { codeInputs } from "./inputs";
import { VERSION_1_FOOTPRINTS } from "./version-1-footprints";

/** The versions. The first relies on the reader to know the footprint. */
const WITHOUT_FOOTPRINT = "1";
const WITH_FOOTPRINT = "2";
/** 32 bits in base 36: a link that ended in punctuation would be clipped by chat apps. */
const CHECKSUM_LENGTH = 7;
export const MAX_REPLAY_LENGTH = 2000;

interface RecordedMonster {
  id: string;
  footprint: Footprint;
}

export interface Recording {
  tuning: Tuning;
  block: string;
  monster: RecordedMonster;
  /** One for each tick played. */
  inputs: readonly Input[];
}

export type ReplayFault = "oversized" | "damaged" | "version" | "monster" | "rules" | "block";

export type DecodedReplay<Monster> =
  ({ ok: true; monster: Monster } & Playback) | { ok: false; reason: ReplayFault };

export interface Header {
  id: string;
  rules: number;
  block: number;
  ticks: number;
}

const UNREAD: Header = { id: "", rules: 0, block: 0, ticks: 0 };

export function encodeReplay({ tuning, block, monster, inputs }: Recording): string {
  const ticks = Math.min(inputs.length, ticksIn(tuning.round.seconds));
  const rules = rulesDigest(tuning, monster.footprint);
  const carriesFootprint = codesExactly(monster.footprint) && isPlayable(monster.footprint, tuning.city);
  const body = encodeWith((code) => {
    codeHeader(code, { id: monster.id, rules, block: hashText(block), ticks });
    if (carriesFootprint) codeFootprint(code, monster.footprint);
    codeInputs(code, ticks, inputs);
  });
  return sealed((carriesFootprint ? WITH_FOOTPRINT : WITHOUT_FOOTPRINT) + body);
}

/** Never throws, and never does more work than one round's worth, whatever the text. */
export function decodeReplay<Monster extends RecordedMonster>(
  text: string,
  game: { tuning: Tuning; block: string; roster: readonly Monster[] },
): DecodedReplay<Monster> {
  if (text.length > MAX_REPLAY_LENGTH) return { ok: false, reason: "oversized" };
  const content = text.slice(0, -CHECKSUM_LENGTH);
  if (!/^[\w-]+$/.test(content) || text !== sealed(content)) return { ok: false, reason: "damaged" };
  const version = content.charAt(0);
  if (version !== WITH_FOOTPRINT && version !== WITHOUT_FOOTPRINT) return { ok: false, reason: "version" };
  const code = createDecoder(content.slice(1));
  const header = codeHeader(code, UNREAD);
  const monster = game.roster.find(({ id }) => id === header.id);
  if (!monster) return { ok: false, reason: "monster" };
  const candidates =
    version === WITH_FOOTPRINT ? [codeFootprint(code)] : [monster.footprint, ...VERSION_1_FOOTPRINTS];
  const played = candidates
    .flatMap((footprint) => RULES_VERSIONS.map((rules) => ({ footprint, rules })))
    .find(({ footprint, rules }) => header.rules === rulesDigest(game.tuning, footprint, rules));
  if (!played) return { ok: false, reason: "rules" };
  if (version === WITH_FOOTPRINT && !isPlayable(played.footprint, game.tuning.city))
    return { ok: false, reason: "damaged" };
  if (header.block !== hashText(game.block)) return { ok: false, reason: "block" };
  if (header.ticks > ticksIn(game.tuning.round.seconds)) return { ok: false, reason: "oversized" };
  return { ok: true, monster, ...played, inputs: codeInputs(code, header.ticks) };
}

/** The whole replay with which a text begins, whatever follows it. */
export function leadingReplay(text: string): string | null {
  for (let end = Math.min(text.length, MAX_REPLAY_LENGTH); end > CHECKSUM_LENGTH; end--) {
    const replay = sealed(text.slice(0, end - CHECKSUM_LENGTH));
    if (text.startsWith(replay)) return replay;
  }
  return null;
}

/** Whether a whole replay was played on this block; null for a version that does not tell. */
export function isReplayOf(block: string, replay: string): boolean | null {
  if (![WITH_FOOTPRINT, WITHOUT_FOOTPRINT].includes(replay.charAt(0))) return null;
  return codeHeader(createDecoder(replay.slice(1, -CHECKSUM_LENGTH)), UNREAD).block === hashText(block);
}

export function sealed(content: string): string {
  return content + hashText(content).toString(36).padStart(CHECKSUM_LENGTH, "0");
}

export function codeHeader(code: Coder, header: Header): Header {
  const length = codeNumber(code, "id length", 8, header.id.length);
  const letters = Array.from({ length }, (_, index) =>
    codeNumber(code, "id", 16, header.id.charCodeAt(index)),
  );
  return {
    id: String.fromCharCode(...letters),
    rules: codeNumber(code, "rules", 32, header.rules),
    block: codeNumber(code, "block", 32, header.block),
    ticks: codeNumber(code, "ticks", 16, header.ticks),
  };
}
