import { expect, test } from "vitest";
import { palette, roster, tuning } from "#data";
import { createRound } from "../sim";
import { paintCard } from "./card/paint";
import { roundVideo } from "./video-frame";

const round = createRound(tuning, "duel", roster[0].footprint);

/** Each text that is painted, with its place and the colour of the last shape under it. */
function textsOf(paint) {
  const written = new Map();
  let under = null;
  const known = {
    canvas: { width: 960, height: 540 },
    measureText: (text) => ({ width: 20 * text.length, actualBoundingBoxAscent: 20 }),
    fill: () => {
      under = known.fillStyle;
    },
    fillText: (text, x, y) => written.set(text, { x, y, under }),
  };
  paint(new Proxy(known, { get: (target, name) => target[name] ?? (() => {}) }));
  return written;
}

test.each([
  ["won", [true, false]],
  ["lost", [false, true]],
  ["tied", [false, false]],
])("the card of a duel that was %s has the verdict, both scores, and the winner in gold", (outcome, gold) => {
  const names = [
    "game",
    "title",
    "monster",
    "scoreLabel",
    "demolishedLabel",
    "comboLabel",
    "block",
    "challenge",
  ];
  const texts = { ...Object.fromEntries(names.map((name) => [name, name])), score: "1,000" };
  const duel = { outcome, verdict: "Verdict", you: "Me", rival: "Friend", rivalScore: "2,000" };
  const written = textsOf((context) => paintCard(context, { round, language: "en", texts, link: "x", duel }));
  const [mine, theirs] = [written.get("1,000"), written.get("2,000")];
  expect([...written.keys()]).toEqual(expect.arrayContaining(["VERDICT", "ME", "FRIEND"]));
  expect([mine.y, mine.x < theirs.x]).toEqual([theirs.y, true]);
  expect([mine, theirs].map(({ under }) => under === palette.ui.tripo)).toEqual(gold);
});

test("the video has the rival's score as it stands", () => {
  let score = 0;
  const rival = { label: "Bot", score: () => score };
  const video = roundVideo({ language: "en", game: "Game", formatScore: String, rival });
  score = 740;
  expect(textsOf((context) => video.paint(context, { width: 0, height: 0 }, round)).has("Bot 740")).toBe(
    true,
  );
});
