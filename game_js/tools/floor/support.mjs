// What the floor's browsers have, by MDN's compatibility data.
import { createRequire } from "node:module";
import { FLOOR } from "../bundling.mjs";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const RELEASES = Object.entries({
  chrome: FLOOR.chrome,
  chrome_android: FLOOR.chrome,
  webview_android: FLOOR.chrome,
  safari: FLOOR.safari,
  safari_ios: FLOOR.safari,
});

/** The entry at that path below `parent`, if there is one. */
export function entryAt(parent, ...path) {
  const found = path.reduce(
    (node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined),
    parent,
  );
  return found?.__compat ? found : undefined;
}

export function childrenOf(parent) {
  return Object.entries(parent).filter(([, child]) => child.__compat);
}

/** The browsers that lack a feature at the floor, and the release that has it, if any does. */
export function gapsIn(entry, prefixes = []) {
  return RELEASES.flatMap(([browser, release]) => {
    const spans = [entry.__compat.support[browser] ?? []]
      .flat()
      .filter(
        (span) => !span.flags && !span.alternative_name && (!span.prefix || prefixes.includes(span.prefix)),
      );
    const isReached = (version) => order(version) <= order(release);
    if (spans.some((span) => isReached(span.version_added) && !isReached(span.version_removed))) return [];
    const later = spans
      .map((span) => span.version_added)
      .filter((version) => order(version) > order(release));
    return [{ browser, since: later.at(-1) }];
  });
}

export function isMissing(entry) {
  return entry !== undefined && gapsIn(entry).length > 0;
}

/** Styles and markup for one kind of device, such as a scroll bar's, do no harm where they never apply. */
export function isTooNew(entry, prefixes = []) {
  const gaps = entry ? gapsIn(entry, prefixes) : [];
  return gaps.some(({ since }) => since) || gaps.length === RELEASES.length;
}

export function needs(entry) {
  const families = new Map();
  for (const { browser, since } of gapsIn(entry).reverse()) {
    const { name } = data.browsers[browser];
    families.set(browser.startsWith("safari"), since ? `needs ${name} ${since}` : `not in ${name}`);
  }
  return [...families.values()].join(", ");
}

/** NaN, which compares as false, for a version that is no release. */
function order(version) {
  const [major, minor = 0] = String(version).replace("≤", "").split(".").map(Number);
  return major * 100 + minor;
}
