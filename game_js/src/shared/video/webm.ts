interface Element {
  id: number;
  start: number;
  contentStart: number;
  end: number;
}

const SEGMENT = 0x18_53_80_67;
const SEEK_HEAD = 0x11_4d_9b_74;
const INFO = 0x15_49_a9_66;
const TIMESTAMP_SCALE = 0x2a_d7_b1;
const DURATION = 0x44_89;
const NANOSECONDS_PER_MILLISECOND = 1e6;
const HEAD_BYTES = 4096;

/**
 * Firefox and older Chromium write WebM as a live stream, with no duration or a zero, and players
 * then show no length and cannot seek. Any other file comes back as it is.
 */
export async function withDuration(video: Blob, milliseconds: number): Promise<Blob> {
  const head = new DataView(await video.slice(0, HEAD_BYTES).arrayBuffer());
  const segment = children(head, 0, head.byteLength).find(({ id }) => id === SEGMENT);
  const sections = segment ? children(head, segment.contentStart, head.byteLength) : [];
  const info = sections.find(({ id }) => id === INFO);
  if (!segment || !info || info.end > head.byteLength) return video;

  const fields = children(head, info.contentStart, info.end);
  const scale = fields.find(({ id }) => id === TIMESTAMP_SCALE);
  const nanosecondsPerUnit = scale
    ? integer(head, scale.contentStart, scale.end)
    : NANOSECONDS_PER_MILLISECOND;
  const units = (milliseconds * NANOSECONDS_PER_MILLISECOND) / nanosecondsPerUnit;
  const splice = (start: number, end: number, ...parts: BlobPart[]) =>
    new Blob([video.slice(0, start), ...parts, video.slice(end)], { type: video.type });

  const stated = fields.find(({ id }) => id === DURATION);
  if (stated) {
    const { contentStart, end } = stated;
    return integer(head, contentStart, end) > 0
      ? video
      : splice(contentStart, end, float(units, end - contentStart));
  }
  // Inserting bytes would break a file that states its size or indexes its parts.
  const isIndexed = sections.some(({ id, contentStart, end }) => id === SEEK_HEAD && end > contentStart);
  if (isIndexed || segment.end <= video.size) return video;
  const content = new Blob([
    video.slice(info.contentStart, info.end),
    header(DURATION, 2, 8),
    float(units, 8),
  ]);
  return splice(info.start, info.end, header(INFO, 4, content.size), content);
}

/** The elements that start between two offsets. One of unknown size seems to end far past the file. */
function children(view: DataView, from: number, to: number): Element[] {
  const elements: Element[] = [];
  // The leading zeros of a number's first byte tell how many more bytes it has.
  const lengthAt = (offset: number) => (offset < to ? Math.clz32(view.getUint8(offset)) - 23 : Infinity);
  for (let start = from; start < to; ) {
    const sizeStart = start + lengthAt(start);
    const sizeLength = lengthAt(sizeStart);
    const contentStart = sizeStart + sizeLength;
    if (contentStart > to) break;
    const leading = view.getUint8(sizeStart) & (255 >> sizeLength);
    const size = integer(view, sizeStart + 1, contentStart, leading);
    const end = size === 2 ** (7 * sizeLength) - 1 ? Infinity : contentStart + size;
    elements.push({ id: integer(view, start, sizeStart), start, contentStart, end });
    start = end;
  }
  return elements;
}

function integer(view: DataView, from: number, to: number, leading = 0): number {
  let value = leading;
  for (let offset = from; offset < Math.min(to, view.byteLength); offset++)
    value = value * 256 + view.getUint8(offset);
  return value;
}

/** An element's id, and its size in two bytes. */
function header(id: number, idLength: number, size: number): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(6));
  view.setUint32(0, id);
  view.setUint16(4, (1 << 14) | size);
  return view.buffer.slice(4 - idLength);
}

function float(value: number, length: number): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(length));
  if (length === 4) view.setFloat32(0, value);
  else if (length === 8) view.setFloat64(0, value);
  return view.buffer;
}
