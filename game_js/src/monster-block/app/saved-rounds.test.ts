import fc from "fast-check";
import { expect, test } from "vitest";
import { roster, tuning } from "#data";
import { Attempt, NO_INPUT } from "../sim";
import { ghostOf, NO_CHALLENGE } from "./challenge";
import { openSavedRounds } from "./saved-rounds";

const KEY = "monster-block-rounds";

function visit(text?: string) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  const backend = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
  return { rounds: openSavedRounds(() => backend), stored: () => items.get(KEY) };
}

/** More stomps score more. */
function played(block: string, stomps: number, monster = roster[0], challenge = NO_CHALLENGE) {
  const attempt = new Attempt(tuning, block, monster.footprint);
  for (let tick = 0; tick < stomps * 700; tick++) attempt.step({ ...NO_INPUT, stomp: tick % 700 === 0 });
  return { monster, attempt: attempt.finish(), challenge };
}

test("a block's best ghost and the last result come back on a later visit", () => {
  const first = visit();
  const best = played("a", 2, roster[1]);
  const last = played("a", 1, roster[2], { ...NO_CHALLENGE, beat: 139, trust: "doubtful" });
  for (const round of [played("a", 1), best, last]) first.rounds.keep(round);

  const { rounds } = visit(first.stored());
  const { rival, beat, replay } = rounds.bestChallenge("a");
  const ghost = ghostOf("a", replay);
  ghost.finish();
  expect([rival, beat, replay.monster, ghost.round]).toEqual([
    "best",
    best.attempt.round.score,
    roster[1],
    best.attempt.round,
  ]);
  const again = rounds.last();
  expect([again.monster, again.challenge, again.attempt.round, again.attempt.points]).toEqual([
    last.monster,
    last.challenge,
    last.attempt.round,
    last.attempt.points,
  ]);
  expect(rounds.bestChallenge("b")).toBeNull();
});

test("a round that scored nothing leaves no ghost", () => {
  const { rounds } = visit();
  rounds.keep(played("a", 0));
  expect([rounds.bestChallenge("a") !== null, rounds.last().attempt.round.score]).toEqual([false, 0]);
});

test("only the 30 blocks played last keep their ghosts", () => {
  const ghosts = Array.from({ length: 30 }, (_, index) => ({ block: `${index}`, score: 5, replay: "x" }));
  const { rounds, stored } = visit(JSON.stringify({ format: 1, ghosts }));
  rounds.keep(played("a", 1));
  expect(JSON.parse(stored()).ghosts.map(({ block }) => block)).toEqual([
    ...ghosts.slice(1).map(({ block }) => block),
    "a",
  ]);
});

test("a ghost that can no longer play gives way to a lower score", () => {
  const { rounds } = visit(
    JSON.stringify({ format: 1, ghosts: [{ block: "a", score: 99_999, replay: "x" }] }),
  );
  expect(rounds.bestChallenge("a") !== null).toBe(false);
  rounds.keep(played("a", 1));
  expect(rounds.bestChallenge("a").beat).toBe(80);
});

test("a newer format is left as it is", () => {
  const text = JSON.stringify({ format: 2, ghosts: "elsewhere" });
  const { rounds, stored } = visit(text);
  rounds.keep(played("a", 1));
  expect([stored(), rounds.bestChallenge("a") !== null]).toEqual([text, true]);
});

test("rubbish is as good as nothing", () => {
  const junk = fc.oneof(
    fc.jsonValue(),
    fc.record({ block: fc.constant("a"), score: fc.nat(), replay: fc.string() }),
  );
  fc.assert(
    fc.property(fc.array(junk), junk, (ghosts, last) => {
      const { rounds } = visit(JSON.stringify({ format: 1, ghosts, last }));
      expect([rounds.bestChallenge("a"), rounds.last()]).toEqual([null, null]);
    }),
    { seed: 45 },
  );
});
