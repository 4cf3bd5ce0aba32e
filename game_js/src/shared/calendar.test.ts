import { expect, test } from "vitest";
import { secondsToNextDay, utcDate } from "./calendar";

test("the day turns at midnight UTC, wherever the player is", () => {
  const shanghaiMorning = new Date("2030-03-01T07:59:59.500+08:00");
  expect([utcDate(shanghaiMorning), secondsToNextDay(shanghaiMorning)]).toEqual(["2030-02-28", 1]);
  expect(secondsToNextDay(new Date("2030-03-01T00:00:00Z"))).toBe(86_400);
});
