/** A whole lesson in an address's fragment, which no server ever sees. */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { checkLesson, type Fault, FORMAT, type Lesson, LIMITS, makeLesson, textOf } from "./lesson";

/** Browsers take far more, but chat and mail programs cut what is longer. */
const LONGEST_LINK = 16_000;
const IN_LINK = /#lesson=(\d*)\.?([\w-]*)/;

/** Undefined if the lesson is too long for a link. */
export function linkTo({ title, sentences }: Lesson, page: string): string | undefined {
  const rows = sentences.map(({ english, chinese, alternatives }) => [english, chinese, ...alternatives]);
  const packed = deflateSync(strToU8(JSON.stringify([title, ...rows])), { level: 9 });
  const code = btoa(strFromU8(packed, true)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  const link = `${page.replace(/#.*/, "")}#lesson=${FORMAT}.${code}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** Undefined if the address, or its fragment, holds no lesson. */
export function lessonInLink(address: string): { lesson: Lesson } | { refusal: Fault } | undefined {
  const [, format, code] = IN_LINK.exec(address) ?? [];
  if (code === undefined) return undefined;
  if (Number(format) > FORMAT) return { refusal: { code: "newer" } };
  try {
    const [title, ...rows]: unknown[][] = JSON.parse(unpack(code));
    const { sentences, refusal } = checkLesson(
      rows.map(([english, chinese, ...alternatives]) => ({ english, chinese, alternatives })),
    );
    return refusal ? { refusal } : { lesson: makeLesson(textOf(title), sentences) };
  } catch {
    return { refusal: { code: "broken_link" } };
  }
}

function unpack(code: string): string {
  if (code.length > LONGEST_LINK) throw new RangeError("No link is this long.");
  let text = "";
  const decoder = new TextDecoder("utf-8", { fatal: true });
  new Inflate((bytes) => {
    if (bytes.length > LIMITS.megabytes * 2 ** 20) throw new RangeError("No lesson is this long.");
    text += decoder.decode(bytes, { stream: true });
  }).push(strToU8(atob(code.replace(/-/g, "+").replace(/_/g, "/")), true), true);
  return text;
}
