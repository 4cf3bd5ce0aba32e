import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { roster, tuning } from "#data";
import { challengeLink } from "../sharing/links";
import { Attempt, encodeReplay, NO_INPUT, normaliseBlock } from "../sim";
import { duelOf, NO_CHALLENGE, openLink, openPasted, showInAddress } from "./challenge";

fc.configureGlobal({ seed: 45, numRuns: 40 });
vi.useFakeTimers({ now: new Date("2030-01-01T12:00Z"), toFake: ["Date"] });
afterEach(() => vi.unstubAllGlobals());

const PAGE = "https://example.com/monster/";
const LINKS = new URL("../../../../tests/release/data/0269905/links.json", import.meta.url);
const released = JSON.parse(readFileSync(LINKS, "utf8")).map((old) => ({ ...old, url: PAGE + old.link }));
const anyBlock = fc
  .oneof(
    fc.string({ unit: "binary" }),
    fc.string(),
    fc.constantFrom("2026-12-25", "a&beat=5#ghost=b", "%41+?a=b"),
  )
  .map((text) => normaliseBlock(text, "7"));

/** The link of a round that opens with a stomp and a few seconds of clawing. */
function played(block: string) {
  const [monster] = roster;
  const attempt = new Attempt(tuning, block, monster.footprint);
  for (let tick = 0; tick < 600; tick++)
    attempt.step({ ...NO_INPUT, stick: 21, claw: true, stomp: tick === 0 });
  const { score } = attempt.finish().round;
  const ghost = encodeReplay({ tuning, block, monster, inputs: attempt.inputs });
  return { block, score, url: challengeLink({ block, beat: score, ghost }, PAGE).url };
}

function summary({ block, challenge, fault }) {
  return { block, beat: challenge.beat, ghost: challenge.replay !== null, fault };
}

/** Every cut that leaves any of the query. */
function cutsOf(url: string): string[] {
  const first = url.indexOf("?") + 2;
  return Array.from({ length: url.length - first }, (_, extra) => url.slice(0, first + extra));
}

const fresh = [played("2026-12-25"), played("街区 7")];

describe("a link that is cut at any length", () => {
  function expectNoticed({ url, block, score }, after = "") {
    for (const cut of cutsOf(url)) {
      const opened = openLink(cut + after);
      expect(opened.fault, cut).not.toBeNull();
      expect(opened.fault === "block" || opened.block === block, cut).toBe(true);
      expect([null, score], cut).toContain(opened.challenge.beat);
    }
  }

  test.each(["", "…", "...", " Your turn"])(
    "says so, and never gives another score, with %j after it",
    (after) => {
      for (const link of fresh) expectNoticed(link, after);
    },
  );

  test("says so for any block and score, with no ghost", () => {
    fc.assert(
      fc.property(anyBlock, fc.nat(999_999), (block, score) => {
        const { url } = challengeLink({ block, beat: score, ghost: null }, PAGE);
        expect(summary(openLink(url))).toEqual({ block, beat: score, ghost: false, fault: null });
        expectNoticed({ url, block, score });
      }),
    );
  });

  test.each(released)(
    "never names a wrong winner as sure, if it is the released link of $monster",
    (link) => {
      for (const cut of cutsOf(link.url)) {
        const { block, challenge, fault } = openLink(cut);
        const duel = duelOf(link.score - 5, challenge);
        if (duel) expect(block, cut).toBe(link.block);
        if (duel?.checked) expect(duel, cut).toMatchObject({ outcome: "lost", theirs: link.score });
        if (/#./.test(cut)) expect([fault, duel.checked], cut).toEqual(["ghost_damaged", true]);
      }
    },
  );

  test.each([
    ["?blo", "block"],
    ["?block=2026-12-2", "block"],
    ["?block=%E8%A1%97%E5%8C", "block"],
    ["?block=%E8%A1%97%E", "block"],
    ["?block=2026-12-25&", "score"],
    ["?block=2026-12-25&bea", "score"],
    ["?block=2026-12-25&beat=", "score"],
    ["?block=2026-12-25&beat=139", "score"],
  ])("is noticed with no check when it ends as %s", (query, fault) => {
    expect(openLink(PAGE + query).fault).toBe(fault);
  });
});

const CHANGES = {
  nothing: (url) => url,
  "&amp;": (url) => url.replaceAll("&", "&amp;"),
  "&amp; twice": (url) => url.replaceAll("&", "&amp;amp%3B"),
  "&#38;": (url) => url.replaceAll("&", "&#38;"),
  "%23": (url) => url.replace("#", "%23"),
  "%23 and %3D": (url) => url.replace("#ghost=", "%23ghost%3D"),
  "%26": (url) => url.replaceAll("&", "%26"),
  "escapes escaped again": (url) => url.replaceAll("%", "%25"),
  "a redirector": (url) => `https://example.org/out?to=${encodeURIComponent(url)}&user=1`,
  "its escapes shown as text": (url) => decodeURI(url).replace("+", " "),
  "full-width signs": (url) => url.replace("?", "？").replaceAll("&", "＆"),
  "Markdown escapes": (url) => url.replace(/[_&]/g, "\\$&"),
  "invisible breaks": (url) => url.replace(/.{30}/g, "$&\u200b"),
  "mail's line breaks": (url) => `> ${url.replace(/.{60}/g, "$&\r\n> ")}`,
  "a tracker before the ghost": (url) => url.replace(/#|$/, "&from=singlemessage$&"),
  "a tracker after the score": (url) => url.replace(/#|$/, "?utm_source=chat$&"),
  "a tracker first": (url) => url.replace("?", "?fbclid=x&"),
  ...Object.fromEntries(
    [".", ")", "。", "%E3%80%82", "!!", '">', "_", "来挑战我", "%20Your%20turn", "?utm_source=chat"].map(
      (end) => [`${end} at its end`, (url) => url + end],
    ),
  ),
};

describe.each(Object.entries(CHANGES))("a link with %s", (_, change) => {
  test("keeps its block, score and ghost", () => {
    for (const { url, block, score } of [fresh[1], released[1]])
      expect(summary(openLink(change(url)))).toEqual({ block, beat: score, ghost: true, fault: null });
  });

  test("keeps its block and score when it has no ghost", () => {
    const checked = challengeLink({ block: "街区 7", beat: 13_995, ghost: null }, PAGE).url;
    for (const [url, block] of [
      [checked, "街区 7"],
      [`${PAGE}?block=2026-12-25&beat=13995`, "2026-12-25"],
    ])
      expect(summary(openLink(change(url)))).toEqual({ block, beat: 13_995, ghost: false, fault: null });
  });
});

test.each([...fresh, ...released])("the ghost's own score outranks beat on $block", ({ url, score }) => {
  for (const beat of ["&beat=139", "&beat=999999", ""])
    expect(openLink(url.replace(/&beat=\d+/, beat)).challenge).toMatchObject({
      beat: score,
      trust: "checked",
    });
});

test("a challenge is not carried to another block", () => {
  for (const { url } of [fresh[0], released[0]])
    expect(openLink(url.replace("2026-", "2027-"))).toMatchObject({
      challenge: NO_CHALLENGE,
      fault: "block",
    });
});

test("an address with a block alone gives the block that it always gave", () => {
  fc.assert(
    fc.property(anyBlock, (block) => {
      fc.pre(!block.includes("beat="));
      const opened = openLink(`${PAGE}?${new URLSearchParams({ block })}`);
      expect([opened.block, opened.challenge]).toEqual([block, NO_CHALLENGE]);
    }),
    { numRuns: 300 },
  );
});

test.each(["", "?lang=en&debug", "?page=7&check=out#top", "?block="])(
  "%j is the daily block, with no fault",
  (query) => {
    expect(openLink(PAGE + query)).toEqual({ block: null, challenge: NO_CHALLENGE, fault: null });
  },
);

test.each(["", "-5", "1.5", "1e3", "13,995", "NaN", "<b>", "9".repeat(30)])(
  "beat=%s is no target",
  (beat) => {
    expect(openLink(`${PAGE}?beat=${beat}`)).toMatchObject({ challenge: NO_CHALLENGE, fault: "score" });
  },
);

describe("pasted text", () => {
  const [first, second] = fresh;

  test.each([
    `We scored 1,600. Your turn.\n🏢💥🏢🏢\n${second.url}\nSent from my phone`,
    `[play](${second.url}), or see https://example.org/?a=b`,
    `Me: ${first.url}\nYou: ${second.url}`,
    `  ${second.url.slice(PAGE.length)} `,
    `${"Much talk. ".repeat(5000)}${second.url}`,
  ])("gives its last challenge (%#)", (text) => {
    expect(summary(openPasted(text))).toEqual({
      block: second.block,
      beat: second.score,
      ghost: true,
      fault: null,
    });
  });

  test.each(["", "hello", PAGE, "https://example.org/?q=block", "how about plan?b"])(
    "%j holds none",
    (text) => {
      expect(openPasted(text)).toBeNull();
    },
  );

  test("never throws", () => {
    const pieces = fc.constantFrom(
      "?",
      "&",
      "#",
      "%",
      "%25",
      "block=",
      "beat=",
      "ghost=",
      "check=1",
      "7",
      "\ud800",
    );
    fc.assert(
      fc.property(fc.string({ unit: pieces }), (text) => {
        expect(() => openPasted(text)).not.toThrow();
      }),
      { numRuns: 300 },
    );
  });
});

test("the address, once rewritten, opens as the same challenge, or as none", () => {
  const rewritten = (from, block, challenge) => {
    const location = { href: from };
    const replaceState = (_state, _title, url) => Object.assign(location, { href: String(url) });
    vi.stubGlobal("location", location);
    vi.stubGlobal("history", { replaceState });
    showInAddress(block, challenge);
    return openLink(location.href);
  };
  for (const url of [fresh[0].url, released[0].url, `${PAGE}?block=a&beat=139`, `${PAGE}?block=a&beat=10`]) {
    const opened = openLink(url);
    expect(rewritten(PAGE, opened.block, opened.challenge)).toEqual(opened);
  }
  for (const change of Object.values(CHANGES)) {
    const address = change(fresh[0].url);
    if (!address.startsWith(`${PAGE}?`)) continue;
    expect(summary(rewritten(address, "b", NO_CHALLENGE)), address).toEqual({
      block: "b",
      beat: null,
      ghost: false,
      fault: null,
    });
  }
});

test.each([
  ["&beat=100#top", 670, { outcome: "won", margin: 570, checked: true }],
  ["&beat=100#top", 100, { outcome: "tied", margin: 0 }],
  ["&beat=100", 670, { outcome: "won", checked: false }],
  ["&beat=139", 670, { outcome: "unknown" }],
  ["&beat=139", 20, { outcome: "lost", checked: false }],
])("against %s, %i gives %j", (query, score, duel) => {
  expect(duelOf(score, openLink(`${PAGE}?block=a${query}`).challenge)).toMatchObject(duel);
});
