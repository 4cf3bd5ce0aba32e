import { beforeEach, expect, test, vi } from "vitest";
import { Router } from "./router";

const page = { activeElement: "retry" };
vi.stubGlobal("document", page);

let screen: "round" | "arriving" | "menu";
let router: Router;
const target = {
  inRound: () => screen === "round",
  isArriving: () => screen === "arriving",
  pause: vi.fn(),
  back: vi.fn(),
  moveFocus: vi.fn(),
};

beforeEach(() => {
  vi.clearAllMocks();
  router = new Router(target);
});

test.each(["confirm", "back", "down"] as const)(
  "%s, first pressed as the result arrives and tapped on, does nothing until it rests",
  (action) => {
    const worked = (time: number) =>
      router.press("button", action, time) ||
      target.back.mock.calls.length + target.moveFocus.mock.calls.length > 0;
    screen = "arriving";
    expect(worked(0)).toBe(false);
    screen = "menu";
    expect([420, 840, 1260, 2000].map(worked)).toEqual([false, false, false, true]);
  },
);

test("the gamepad's Stomp, which is also its Back, does not undo a pause that interrupts it", () => {
  screen = "round";
  router.press("pad 0 1", "stomp", 0);
  screen = "menu";
  router.press("pad 0 1", "back", 420);
  expect(target.back).not.toHaveBeenCalled();
});

test("a double Escape closes the card and not the result beneath it", () => {
  screen = "menu";
  page.activeElement = "save";
  router.press("Escape", "back", 0);
  page.activeElement = "card";
  router.press("Escape", "back", 150);
  expect(target.back).toHaveBeenCalledOnce();
});
