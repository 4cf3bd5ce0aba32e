import { pinyin } from "pinyin-pro";

/** One for each character, or "". */
export function syllablesOf(text: string): string[] {
  return pinyin(text, { type: "all" }).map((each) => (each.isZh ? each.pinyin : ""));
}
