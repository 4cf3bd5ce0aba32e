import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openStore } from "./store";

const DEFAULTS = { language: null, monster: null, muted: false, ghost: true };

function disk(text: string | null = null) {
  const state = {
    text,
    getItem: () => state.text,
    setItem: (_key: string, value: string) => {
      state.text = value;
    },
  };
  return state;
}

function refuse(): never {
  throw new Error("refused");
}

test("a lesson stays learned, beside those of a later release", () => {
  const shared = disk(JSON.stringify({ format: 1, learned: ["dance", 7] }));
  for (const lessons of [["claw"], [], ["claw", "stomp"]]) openStore(() => shared).learn(lessons);
  expect(openStore(() => shared).learned()).toEqual(["dance", "claw", "stomp"]);
});

describe("records", () => {
  test("a best is kept for each block, across visits", () => {
    const shared = disk();
    const store = openStore(() => shared);
    expect(store.recordRound("a", 500, "2030-01-01")).toMatchObject({ previousBest: null, isNewBest: true });
    expect(store.recordRound("a", 500, "2030-01-01")).toMatchObject({ previousBest: 500, isNewBest: false });
    expect(store.recordRound("a", 100, "2030-01-01")).toMatchObject({ best: 500, isNewBest: false });
    store.recordRound("__proto__", 7, "2030-01-01");
    const later = openStore(() => shared);
    expect(["a", "__proto__", "constructor"].map(later.best)).toEqual([500, 7, null]);
  });

  test("a score of nothing is no record", () => {
    expect(openStore(disk).recordRound("a", 0, "2030-01-01").isNewBest).toBe(false);
  });

  test("the blocks played longest ago are forgotten first", () => {
    const shared = disk();
    const store = openStore(() => shared);
    for (let index = 0; index < 300; index++) {
      store.recordRound(`block${index}`, 1, "2030-01-01");
      if (index % 50 === 0) store.recordRound("favourite", 900 - index, "2030-01-01");
    }
    expect(JSON.parse(shared.text).bests).toHaveLength(200);
    expect(["block0", "block299", "favourite"].map(store.best)).toEqual([null, 1, 900]);
  });

  test("a streak counts days in a row, and lasts until a day is missed", () => {
    const shared = disk();
    const store = openStore(() => shared);
    const days = ["2027-12-31", "2027-12-31", "2028-01-01", "2028-01-02"];
    expect(days.map((day) => store.recordRound("a", 1, day).streak)).toEqual([1, 1, 2, 3]);
    expect(["2028-01-02", "2028-01-03", "2028-01-04"].map(store.streak)).toEqual([3, 3, 0]);
    expect(store.recordRound("a", 1, "2028-01-04").streak).toBe(1);
  });

  test("a streak goes on after a wrong clock is corrected", () => {
    const shared = disk();
    const store = openStore(() => shared);
    const days = ["2099-01-01", "2030-01-01", "2030-01-02"];
    expect(days.map((day) => store.recordRound("a", 1, day).streak)).toEqual([1, 1, 2]);
  });

  test("two tabs add to each other's data", () => {
    const shared = disk();
    const [first, second] = [openStore(() => shared), openStore(() => shared)];
    first.preferences();
    second.recordRound("a", 5, "2030-01-01");
    first.prefer({ muted: true });
    expect([second.best("a"), second.preferences().muted]).toEqual([5, true]);
  });
});

describe("formats", () => {
  test("format 1 is read as released", () => {
    const text = `{"format":1,"preferences":{"language":"zh-Hans","monster":"m","muted":true,"ghost":false},
      "bests":[["a",1600]],"streak":{"lastDay":"2030-01-01","days":4}}`;
    const store = openStore(() => disk(text));
    expect(store.preferences()).toEqual({ language: "zh-Hans", monster: "m", muted: true, ghost: false });
    expect([store.best("a"), store.streak("2030-01-02")]).toEqual([1600, 4]);
  });

  test("a newer format is neither read nor overwritten", () => {
    const text = '{"format":2,"preferences":{"muted":true}}';
    const shared = disk(text);
    const store = openStore(() => shared);
    expect(store.preferences()).toEqual(DEFAULTS);
    store.recordRound("a", 5, "2030-01-01");
    expect([store.best("a"), shared.text]).toEqual([5, text]);
  });

  test("fields that a later release added survive a write", () => {
    const shared = disk('{"format":1,"medals":3,"preferences":{"music":false}}');
    openStore(() => shared).prefer({ muted: true });
    expect(JSON.parse(shared.text)).toMatchObject({ medals: 3, preferences: { music: false, muted: true } });
  });
});

describe("faults", () => {
  test.each([
    ["being named", refuse],
    ["reading", () => ({ getItem: refuse, setItem: refuse })],
    ["writing", () => ({ getItem: () => null, setItem: refuse })],
    ["being null, as in some web views", () => null],
  ])("storage that fails on %s lasts for the visit", (_, backend) => {
    const store = openStore(backend);
    store.prefer({ muted: true });
    store.recordRound("a", 5, "2030-01-01");
    expect([store.preferences().muted, store.best("a")]).toEqual([true, 5]);
  });

  test("the sound parts of damaged data are kept", () => {
    const text =
      '{"format":1,"preferences":{"language":4,"muted":true},"bests":[["a","9"],["b",3],null],"streak":1}';
    const store = openStore(() => disk(text));
    expect(store.preferences()).toEqual({ ...DEFAULTS, muted: true });
    expect([store.best("a"), store.best("b"), store.streak("2030-01-01")]).toEqual([null, 3, 0]);
  });

  test("any rubbish is replaced by working data", () => {
    const value = fc.jsonValue();
    const fields = fc.record({ format: fc.constant(1), preferences: value, bests: value, streak: value });
    const rubbish = fc.oneof(fc.string(), fc.json(), fields.map(JSON.stringify));
    fc.assert(
      fc.property(rubbish, (text) => {
        const shared = disk(text);
        openStore(() => shared).recordRound("some block", 5, "2030-01-01");
        const later = openStore(() => shared);
        expect([later.best("some block"), later.streak("2030-01-01")]).toEqual([5, 1]);
      }),
    );
  });
});
