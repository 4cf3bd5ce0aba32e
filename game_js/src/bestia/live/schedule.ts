/** When the page asks the server again. All in real milliseconds. */

const SHORTEST_WAIT = 1000;
const LONGEST_WAIT = 60_000;
/** Another chief, or this one on another screen, may have changed something. */
const STALE_AFTER = 5 * 60_000;

export interface Freshness {
  isDue: boolean;
  sinceAsked: number;
  failures: number;
}

export function shouldRefresh({ isDue, sinceAsked, failures }: Freshness): boolean {
  const wait = Math.min(SHORTEST_WAIT * 2 ** failures, LONGEST_WAIT);
  return sinceAsked >= (isDue || failures ? wait : STALE_AFTER);
}
