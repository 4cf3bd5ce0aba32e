import { afterEach, expect, test, vi } from "vitest";
import { challengeLink } from "./links";

vi.mock("#data", () => ({ site: { publicUrl: null } }));
afterEach(() => vi.unstubAllGlobals());

const PAGE = "https://example.com/monster/";
const CHECK = "1nq7qr9ocv";

test("a link holds a check of version 1, the block and the score, with the ghost in its fragment", () => {
  expect(challengeLink({ block: "2030-01-01", beat: 1600, ghost: "A-b_9" }, PAGE)).toEqual({
    url: `${PAGE}?check=1g4yq3ya49&block=2030-01-01&beat=1600#ghost=A-b_9`,
    hasGhost: true,
  });
});

test("the ghost is left out when the link would reach 2,000 characters", () => {
  const link = (length) => challengeLink({ block: "a", beat: 1, ghost: "x".repeat(length) }, PAGE);
  const room = 2000 - link(1).url.length;
  expect(link(room).url).toHaveLength(1999);
  expect(link(room + 1)).toEqual({ url: `${PAGE}?check=${CHECK}&block=a&beat=1`, hasGhost: false });
});

test("nothing of the player's own query is passed on", () => {
  vi.stubGlobal("location", { href: `${PAGE}index.html?token=1&lang=en&debug&beat=9#ghost=old` });
  expect(challengeLink({ block: "a", beat: 1, ghost: null }).url).toBe(
    `${PAGE}index.html?check=${CHECK}&block=a&beat=1`,
  );
});

test("a public address keeps the query that names its page", () => {
  const { url } = challengeLink(
    { block: "a", beat: 1, ghost: null },
    "https://example.com/?page=7&beat=3#top",
  );
  expect(url).toBe(`https://example.com/?page=7&check=${CHECK}&block=a&beat=1`);
});
