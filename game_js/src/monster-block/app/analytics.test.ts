import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createAnalytics } from "./analytics";

const SITE = {
  version: "1.0.0",
  posthog: { key: "phc_test", host: "http://127.0.0.1:1/" },
  pageview: { domain: "example.com", host: "http://127.0.0.1:2" },
};
const LANDING = { language: "en", block: "a", challenge: true, ghost: true };
let sent = [];

beforeEach(() => {
  sent = [];
  vi.stubGlobal("fetch", async (url, { body }) => sent.push({ url, ...JSON.parse(body) }));
  vi.stubGlobal("navigator", { userAgent: "Mozilla/5.0 (test)" });
  vi.stubGlobal("location", { href: "https://example.com/m/?token=secret&utm_source=news#ghost=secret" });
  vi.stubGlobal("document", { referrer: "https://example.org/inbox/secret?secret" });
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a landing is each service's page view, with nothing private from the address", () => {
  createAnalytics(SITE).track("landing", LANDING);
  const address = "https://example.com/m/?utm_source=news";
  expect(sent).toMatchObject([
    { url: "http://127.0.0.1:1/i/v0/e/", event: "$pageview", properties: { $current_url: address } },
    { name: "pageview", url: address, referrer: "https://example.org", props: LANDING },
  ]);
  expect(JSON.stringify(sent)).not.toContain("secret");
});

test("PostHog gets the browser's name, and a UUIDv7 session that starts with the visit", () => {
  vi.useFakeTimers({ now: 0x01b2_c3d4_e5f6 });
  createAnalytics(SITE).track("landing", LANDING);
  expect(sent[0].properties).toMatchObject({
    $raw_user_agent: "Mozilla/5.0 (test)",
    $session_id: expect.stringMatching(/^01b2c3d4-e5f6-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
  });
});

test.each([
  ["goes on through play", [0, 29, 29], 1],
  ["ends after half an hour's rest", [0, 31, 1], 2],
  ["ends after a day", Array(75).fill(20), 2],
])("a session %s", (_, waitsInMinutes, sessions) => {
  vi.useFakeTimers();
  const analytics = createAnalytics({ ...SITE, pageview: null });
  for (const minutes of waitsInMinutes) {
    vi.advanceTimersByTime(minutes * 60_000);
    analytics.track("retry", { from: "result" });
  }
  expect(new Set(sent.map(({ properties }) => properties.$session_id)).size).toBe(sessions);
});

test.each([{ doNotTrack: "1" }, { globalPrivacyControl: true }])("nothing is sent under %o", (signal) => {
  vi.stubGlobal("navigator", signal);
  createAnalytics(SITE).track("landing", LANDING);
  expect(sent).toEqual([]);
});

test("each action is reported once a round", () => {
  const analytics = createAnalytics({ ...SITE, pageview: null });
  const [first, second] = [{ monster: { speed: 6 } }, { monster: { speed: 0 } }];
  for (const round of [first, first, second]) analytics.observe(round, [{ kind: "claw" }, { kind: "hit" }]);
  expect(sent.map(({ properties }) => properties.action)).toEqual(["move", "claw", "claw"]);
});
