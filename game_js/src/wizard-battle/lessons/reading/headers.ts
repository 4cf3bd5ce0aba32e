/** What teachers call their columns, in either language. */

/** `either` is a side of a flash card, which may be in either language. */
export type Role = "english" | "chinese" | "alternatives" | "either" | "other";

const NAMES: [Role, RegExp][] = [
  [
    "alternatives",
    /^(?:(?:alt|alternat(?:e|ive)|other|also|accept(?:ed|able)?|variant|其[他它]|备选|備選|替代|可接受的?|可选|别的)s?)+(?:answers?|english|答案|说法|译法|译文|英文)?$/,
  ],
  [
    "english",
    /^(?:english|eng?|enus|英[文语語]?)+(?:sentences?|text|translation|answer|句子?|翻译|原文|答案|例句)*$/,
  ],
  [
    "chinese",
    /^(?:chinese|mandarin|hanzi|zh|cn|hans|中文?|[汉漢][语語字])+(?:sentences?|text|translation|meaning|句子?|翻译|意思|释义|提示)*$/,
  ],
  [
    "either",
    /^(?:sentences?|translation|meaning|question|prompt|answer|front|back|term|definition|source|target|句子|例句|翻译|译文|原文|意思|释义|题目|问题|答案)$/,
  ],
  ["other", /^(?:no|id|number|unit|lesson|level|notes?|comments?|pinyin|序号|编号|单元|难度|备注|拼音)$/],
];

export function roleOf(name: string): Role | undefined {
  if (name.length > 60) return undefined;
  const plain = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)/, "");
  // "English 英文" may be known by either half.
  const forms = [/\P{L}/gu, /[^a-z]/g, /\P{Script=Han}/gu].map((rest) => plain.replace(rest, ""));
  return NAMES.find(([, pattern]) => forms.some((form) => pattern.test(form)))?.[0];
}

/** A row such as "English, 英语" is a word to learn, and names only one role. */
export function isHeader(cells: string[]): boolean {
  const roles = cells.filter((cell) => !/[.?!。？！]\s*$/.test(cell)).map(roleOf);
  const sides = roles.filter((role) => role === "english" || role === "chinese" || role === "either");
  if (sides.length === 1) return roles.includes("alternatives");
  return sides.length > 1 && (new Set(sides).size > 1 || sides[0] === "either");
}
