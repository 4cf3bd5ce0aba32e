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
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("location", { href: "https://example.com/m/?token=secret&utm_source=news#ghost=secret" });
  vi.stubGlobal("document", { referrer: "https://example.org/inbox/secret?secret" });
});
afterEach(() => vi.unstubAllGlobals());

test("a landing is each service's page view, with nothing private from the address", () => {
  createAnalytics(SITE).track("landing", LANDING);
  const address = "https://example.com/m/?utm_source=news";
  expect(sent).toMatchObject([
    { url: "http://127.0.0.1:1/i/v0/e/", event: "$pageview", properties: { $current_url: address } },
    { name: "pageview", url: address, referrer: "https://example.org", props: LANDING },
  ]);
  expect(JSON.stringify(sent)).not.toContain("secret");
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
