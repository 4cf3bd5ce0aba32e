import { describe, expect, it } from "vitest";
import { duration, wholeNumber } from "../formats";
import { amountAfter, shareDone } from "./figures";
import { shouldRefresh } from "./schedule";

const UNITS = { days: "{n}d", hours: "{n}h", minutes: "{n}min", seconds: "{n}s" };

describe("a countdown", () => {
  it.each([
    [-5, "0s"],
    [0.2, "1s"],
    [59.5, "1min"],
    [125, "2min 5s"],
    [3600, "1h"],
    [3659, "1h"],
    [7500, "2h 5min"],
    [90_000, "1d 1h"],
  ])("shows %s seconds as %s", (seconds, text) => {
    expect(duration(seconds, UNITS)).toBe(text.replace(" ", "\u00a0"));
  });
});

describe("a store", () => {
  const store = { amount: 100.5, hourly: 12, capacity: 120 };

  it("moves at its hourly rate", () => {
    expect(amountAfter(store, 1800)).toBe(106.5);
    expect(amountAfter({ ...store, hourly: -12 }, 1800)).toBe(94.5);
  });

  it("stops when full or empty", () => {
    expect(amountAfter(store, 86_400)).toBe(120);
    expect(amountAfter({ ...store, hourly: -12 }, 86_400)).toBe(0);
  });

  it("keeps what it holds beyond its capacity, and does not grow", () => {
    expect(amountAfter({ ...store, amount: 150 }, 3600)).toBe(150);
    expect(amountAfter({ ...store, amount: 150, hourly: -12 }, 3600)).toBe(138);
  });

  it("never shows a unit that it does not yet hold", () => {
    expect(wholeNumber(999.99, "en")).toBe("999");
    expect(wholeNumber(1_234_567, "en")).toBe("1,234,567");
    expect(wholeNumber(1234, "fr")).toBe("1\u00a0234");
  });
});

it("fills a bar between its two instants", () => {
  expect([0, 100, 125, 200, 300].map((now) => shareDone(100, 200, now))).toEqual([0, 0, 0.25, 1, 1]);
  expect(shareDone(100, 100, 100)).toBe(1);
});

describe("the page asks again", () => {
  it("when an event is due, but not twice in a second", () => {
    expect(shouldRefresh({ isDue: true, sinceAsked: 1000, failures: 0 })).toBe(true);
    expect(shouldRefresh({ isDue: true, sinceAsked: 900, failures: 0 })).toBe(false);
  });

  it("otherwise only once it is old", () => {
    expect(shouldRefresh({ isDue: false, sinceAsked: 60_000, failures: 0 })).toBe(false);
    expect(shouldRefresh({ isDue: false, sinceAsked: 600_000, failures: 0 })).toBe(true);
  });

  it("less and less often while the server does not answer, but at least each minute", () => {
    expect(shouldRefresh({ isDue: true, sinceAsked: 7000, failures: 3 })).toBe(false);
    expect(shouldRefresh({ isDue: true, sinceAsked: 8000, failures: 3 })).toBe(true);
    expect(shouldRefresh({ isDue: false, sinceAsked: 60_000, failures: 40 })).toBe(true);
  });
});
