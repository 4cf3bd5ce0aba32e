import { expect, test } from "vitest";
import { videoFormats } from "./formats";

const best = (hasSound, supported) => videoFormats(hasSound, (type) => supported.test(type))[0];

test("MP4 comes first only when it holds H.264 and AAC", () => {
  expect(best(true, /./)).toEqual({ container: "mp4", mimeType: "video/mp4;codecs=avc1,mp4a.40.2" });
  expect(best(true, /webm|mp4$/)).toEqual({ container: "webm", mimeType: "video/webm;codecs=vp8,opus" });
  expect(best(true, /mp4$/)).toEqual({ container: "mp4", mimeType: "video/mp4" });
});

test("a silent video names no sound codec", () => {
  expect(best(false, /webm/).mimeType).toBe("video/webm;codecs=vp8");
});
