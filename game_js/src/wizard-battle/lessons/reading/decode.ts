/** Text as spreadsheets and Notepad save it: UTF-8, UTF-16 either way round, or GBK. */
export function decode(bytes: Uint8Array): string {
  const as = (encoding: string) => new TextDecoder(encoding).decode(bytes);
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return as("utf-16le");
  if (first === 0xfe && second === 0xff) return as("utf-16be");
  // With no mark, UTF-16 shows by the empty half of each English letter.
  const start = bytes.subarray(0, 2000);
  const zerosAt = (side: number) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zerosAt(0) + zerosAt(1) > start.length / 10)
    return as(zerosAt(1) > zerosAt(0) ? "utf-16le" : "utf-16be");
  // One damaged row does not make a file GBK: nearly all of that is invalid as UTF-8.
  const text = as("utf-8");
  const damaged = text.match(/\ufffd/g)?.length ?? 0;
  return damaged > (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0) ? as("gb18030") : text;
}
