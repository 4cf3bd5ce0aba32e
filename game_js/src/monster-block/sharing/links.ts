import { site } from "#data";
import { writeCheck } from "./link-check";

// Chat apps and older proxies cut longer addresses.
const MAX_LINK_LENGTH = 1999;
/** Also where a chat app has run it into another parameter. */
const CHALLENGE_PARAMETER = /(^|[^\w-])(check|block|beat|ghost)=/;
const OWN_SETTINGS = ["lang", "quality", "debug"];

export type TripoPlacement = "header_logo" | "hero_create" | "pause_create" | "result_create" | "footer_logo";

export function tripoLink(placement: TripoPlacement): string {
  const query = new URLSearchParams({
    utm_source: "monster_block",
    utm_medium: "referral",
    utm_campaign: "monster_block_game",
    utm_content: placement,
  });
  return `https://www.tripo3d.ai/?${query}`;
}

export interface Challenge {
  block: string;
  beat: number;
  /** An encoded replay. */
  ghost: string | null;
}

export interface ChallengeLink {
  url: string;
  hasGhost: boolean;
}

/** The ghost rides in the fragment, which no server sees, and is left out if the link would be too long. */
export function challengeLink(
  { block, beat, ghost }: Challenge,
  page: string = site.publicUrl ?? withoutQuery(location.href),
): ChallengeLink {
  const url = new URL(page);
  for (const name of OWN_SETTINGS) url.searchParams.delete(name);
  writeChallenge(url, { block, beat, ghost });
  const hasGhost = Boolean(ghost) && url.href.length <= MAX_LINK_LENGTH;
  if (!hasGhost) writeChallenge(url, { block, beat, ghost: null });
  return { url: url.href, hasGhost };
}

/** Puts a challenge, or a block alone, in place of whichever the address held. */
export function writeChallenge(
  url: URL,
  { block, beat, ghost }: { [Part in keyof Challenge]: Challenge[Part] | null },
): void {
  const check = block === null || beat === null ? null : writeCheck(block, beat, Boolean(ghost));
  for (const [name, value] of [...url.searchParams])
    if (CHALLENGE_PARAMETER.test(`${name}=${value}`)) url.searchParams.delete(name);
  for (const [name, value] of Object.entries({ check, block, beat }))
    if (value !== null) url.searchParams.append(name, String(value));
  url.hash = ghost ? `ghost=${ghost}` : "";
}

/** The player's own query may hold trackers or tokens, which a friend should not inherit. */
function withoutQuery(href: string): string {
  return href.replace(/[?#].*/s, "");
}
