import { site } from "#data";

// Chat apps and older proxies cut longer addresses.
const MAX_LINK_LENGTH = 1999;
const GAME_PARAMETERS = ["block", "beat", "lang", "quality", "debug"];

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
  url.hash = "";
  for (const name of GAME_PARAMETERS) url.searchParams.delete(name);
  url.searchParams.set("block", block);
  url.searchParams.set("beat", String(beat));
  const withGhost = `${url.href}#${new URLSearchParams({ ghost: ghost ?? "" })}`;
  const hasGhost = Boolean(ghost) && withGhost.length <= MAX_LINK_LENGTH;
  return { url: hasGhost ? withGhost : url.href, hasGhost };
}

/** What an address asks for. The block and the ghost are the sim's to check. */
export function readChallenge(href: string): { [Part in keyof Challenge]: Challenge[Part] | null } {
  const url = new URL(href);
  const beat = url.searchParams.get("beat") ?? "";
  return {
    block: url.searchParams.get("block"),
    beat: /^\d{1,9}$/.test(beat) ? Number(beat) : null,
    ghost: new URLSearchParams(url.hash.slice(1)).get("ghost"),
  };
}

/** The player's own query may hold trackers or tokens, which a friend should not inherit. */
function withoutQuery(href: string): string {
  return href.replace(/[?#].*/s, "");
}
