import fc from "fast-check";
import { expect, test } from "vitest";
import { withDuration } from "./webm";

const START = "1a45dfa3 87 4282 84 7765626d";
const LIVE_SEGMENT = "18538067 01ffffffffffffff";
const SCALE = "2ad7b1 83 0f4240";
const CLUSTER = "1f43b675 01ffffffffffffff e78100";
const MILLISECONDS_1500 = "4097700000000000";

const bytes = (...parts) => parts.join("").replaceAll(" ", "");

async function mended(hex) {
  const video = await withDuration(new Blob([Buffer.from(hex, "hex")]), 1500);
  return Buffer.from(await video.arrayBuffer()).toString("hex");
}

test("a missing duration is added", async () => {
  expect(await mended(bytes(START, LIVE_SEGMENT, "1549a966 87", SCALE, CLUSTER))).toBe(
    bytes(START, LIVE_SEGMENT, "1549a966 4013", SCALE, "4489 4008", MILLISECONDS_1500, CLUSTER),
  );
});

test("a duration of zero is replaced where it stands", async () => {
  const file = (duration) =>
    bytes(START, LIVE_SEGMENT, "114d9b74 80 1549a966 92", SCALE, "4489 88", duration, CLUSTER);
  expect(await mended(file("0".repeat(16)))).toBe(file(MILLISECONDS_1500));
});

test.each([
  ["states its duration", bytes(START, LIVE_SEGMENT, "1549a966 8e", SCALE, "4489 84 447a0000", CLUSTER)],
  ["indexes its parts", bytes(START, LIVE_SEGMENT, "114d9b74 82 ec80 1549a966 87", SCALE, CLUSTER)],
  ["states its size", bytes(START, "18538067 8c 1549a966 87", SCALE)],
])("a file that %s is left alone", async (_, file) => {
  expect(await mended(file)).toBe(file);
});

test("a file that is cut off or is not WebM is left alone", async () => {
  const head = bytes(START, LIVE_SEGMENT, "1549a966 87", SCALE);
  const cut = fc.nat(head.length / 2 - 1).map((length) => head.slice(0, 2 * length));
  const noise = fc.uint8Array().map((array) => Buffer.from(array).toString("hex"));
  await fc.assert(fc.asyncProperty(fc.oneof(cut, noise), async (file) => (await mended(file)) === file));
});
