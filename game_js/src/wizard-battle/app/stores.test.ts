import { expect, test } from "vitest";
import { Table } from "../rules/testing";
import { ranksOf } from "./leaderboard";
import { settingsFrom } from "./settings";
import { openStores } from "./stores";

function storage() {
  const items = new Map();
  const backend = () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (...item) => items.set(...item),
  });
  return { items, open: (prefix) => openStores(prefix, backend) };
}

test("a battle comes back whole, with a version, or not at all", () => {
  const { items, open } = storage();
  const table = new Table();
  table.play(1, 4);
  open("a").battle.save(table.battle.state);
  const written = items.get("a-battle");
  expect([open("a").battle.load(), JSON.parse(written).format]).toEqual([table.battle.state, 1]);
  expect(open("b").battle.load()).toBeNull();
  for (const damaged of [written.replace('"played"', '"x"'), written.slice(0, 99), '{"format":1}', "[]"]) {
    items.set("a-battle", damaged);
    expect(open("a").battle.load()).toBeNull();
  }
});

test("with no prefix, nothing is written", () => {
  const { items, open } = storage();
  const { settings } = open(undefined);
  settings.save(settingsFrom({ rounds: 3 }));
  expect([settings.load().rounds, items.size]).toEqual([3, 0]);
});

test("unsound settings give way to the defaults", () => {
  const unsound = { rounds: -1, difficulty: "toString", boss: "nobody", combos: "yes", redName: 7 };
  expect(settingsFrom(unsound)).toEqual(settingsFrom({}));
});

test("the leaderboard follows a name from side to side, and a draw is nobody's win", () => {
  const outcome = (red, blue, ...damage) => ({
    names: { red, blue },
    damage: { red: damage[0], blue: damage[1] },
  });
  const ranks = ranksOf([outcome("owls", "", 90, 10), outcome("", "Owls", 5, 70), outcome("", "", 30, 30)]);
  expect(ranks.map(({ name, team, won, played, best }) => [name || team, won, played, best])).toEqual([
    ["Owls", 2, 2, 90],
    ["blue", 0, 2, 30],
    ["red", 0, 2, 30],
  ]);
});
