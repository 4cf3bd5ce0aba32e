import { afterEach, describe, expect, test, vi } from "vitest";
import { saveFile, shareLink } from "./share";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const rejecting = (name) => () => Promise.reject(new DOMException("no", name));
const succeeding = () => Promise.resolve();

describe("a link", () => {
  const message = { title: "Title", text: "Text", url: "https://example.com/" };

  test.each([
    ["shared", succeeding, succeeding, 0],
    ["cancelled", rejecting("AbortError"), succeeding, 0],
    ["busy", rejecting("InvalidStateError"), succeeding, 0],
    ["copied", rejecting("NotAllowedError"), succeeding, 1],
    ["copied", undefined, succeeding, 1],
    ["manual", undefined, rejecting("NotAllowedError"), 1],
  ])("is %s (case %#)", async (outcome, share, write, copies) => {
    const writeText = vi.fn(write);
    vi.stubGlobal("navigator", { share, clipboard: { writeText } });
    expect(await shareLink(message)).toBe(outcome);
    expect(writeText.mock.calls).toEqual(Array(copies).fill(["Text\nhttps://example.com/"]));
  });

  test("is left to the player where there is no clipboard, as over plain HTTP", async () => {
    vi.stubGlobal("navigator", {});
    expect(await shareLink(message)).toBe("manual");
  });

  test("opens one sheet however often it is asked for, and another afterwards", async () => {
    const share = vi.fn(succeeding);
    vi.stubGlobal("navigator", { share });
    expect(await Promise.all([shareLink(message), shareLink(message)])).toEqual(["shared", "busy"]);
    expect([await shareLink(message), share.mock.calls.length]).toEqual(["shared", 2]);
  });
});

describe("a file", () => {
  const sheet = (share) => ({ canShare: () => true, share });

  test.each([
    ["shared", "a phone", true, sheet(succeeding)],
    ["cancelled", "a phone", true, sheet(rejecting("AbortError"))],
    ["downloading", "a phone that refuses the sheet", true, sheet(rejecting("NotAllowedError"))],
    ["downloading", "a phone that shares no files", true, { canShare: () => false, share: succeeding }],
    ["downloading", "a desk", false, sheet(succeeding)],
    ["manual", "WeChat", true, { userAgent: "Mozilla/5.0 MicroMessenger/8.0" }],
  ])("is %s on %s", async (outcome, _, isPhone, abilities) => {
    const link = { click: vi.fn() };
    vi.useFakeTimers();
    vi.stubGlobal("navigator", { userAgent: "Mozilla/5.0", ...abilities });
    vi.stubGlobal("matchMedia", () => ({ matches: isPhone }));
    vi.stubGlobal("document", { createElement: () => link });
    expect(await saveFile(new File(["x"], "card.png"))).toBe(outcome);
    expect(link.click).toHaveBeenCalledTimes(outcome === "downloading" ? 1 : 0);
  });
});
