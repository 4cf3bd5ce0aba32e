/** Lines of a document: a sentence with its translation beside it, or on the next line. */
import { HANZI, type Row } from "../lesson";
import { words } from "../sentence";
import { isHeader } from "./headers";
import {
  answersIn,
  type Draft,
  endsSentence,
  hasLetters,
  isHeading,
  type Line,
  withoutNumbering,
} from "./lines";

type Pair = Pick<Row, "english" | "chinese">;

const OPENING_SEPARATORS = /^[\s,，;；:：|｜=/—–→>)）】\]-]+/;
const SEPARATOR = /[\s,，;；:：|｜=/—–→>(（【[-]/;

export function readDocument(lines: Line[]): Draft {
  const texts = lines.map(({ row, cells }) => ({ row, text: cells.filter(hasLetters).join(" ").trim() }));
  const isPunctuated = texts.filter(({ text }) => /[.?!。？！]/.test(text)).length > texts.length * 0.7;
  const first = texts[0]?.text ?? "";
  const isPlain = withoutNumbering(first) === first && !/[.?!。？！]/.test(first);
  const hasTitle = isHeading(first) || (isPunctuated && isPlain && !namesColumns(first));
  // A bare number is numbering only in a run: "3 cats are here" starts with one too.
  const numbers = texts.flatMap(({ text }) => /^\d+(?=\s)/.exec(text)?.map(Number) ?? []);
  const inRun = numbers.filter((number, at) => number - 1 === numbers[at - 1]).length > texts.length / 3;
  const rows = texts
    .slice(hasTitle ? 1 : 0)
    .filter(({ text }) => !isHeading(text) && !namesColumns(text))
    .map(({ row, text }) => ({ row, ...splitLine(inRun ? text.replace(/^\d+\s/, "") : text) }));
  return { title: hasTitle ? first : "", rows: pairUp(rows).map(withAlternatives) };
}

/** "I am happy. / I'm happy." gives both answers. */
export function withAlternatives(row: Pair & { row: number }): Row {
  const [english = "", ...alternatives] = answersIn(row.english.replace(/\n/g, " "), false);
  return { ...row, english, alternatives };
}

/** The Chinese may hold Latin letters of its own: "Tom is my friend. Tom是我的朋友。" */
export function splitLine(line: string): Pair {
  const text = withoutNumbering(line);
  const hanzi = [...text.matchAll(new RegExp(HANZI, "gu"))];
  const [first, last] = [hanzi[0], hanzi[hanzi.length - 1]];
  if (!first || !last) return { english: text, chinese: "" };
  const before = text.slice(0, first.index);
  const after = text.slice(last.index + last[0].length);
  const englishFirst = words(before).length > words(after).length;
  const cut = englishFirst ? startOfChinese(before) : text.length - after.length + endOfChinese(after);
  const [left, right] = [withoutTrailingSeparators(text.slice(0, cut)), text.slice(cut)];
  const isBracketed = /[(（【[]/.test(text.slice(left.length, cut) + right.trim().charAt(0));
  const rest = isBracketed ? right.replace(/^\s*[(（【[]|[)）】\]]$/g, "") : right;
  const second = rest.replace(OPENING_SEPARATORS, "");
  if (!hasLetters(englishFirst ? left : second)) return { english: "", chinese: text };
  return englishFirst ? { english: left, chinese: second } : { english: second, chinese: left };
}

function startOfChinese(before: string): number {
  // A pattern for a text's end takes the square of its length.
  const end = before.slice(-60);
  const name = /(?:^|[.?!]\W*|[(（【—–|=-]\s*)([A-Z][a-z]+\.? [A-Z][a-z]+)$/.exec(end)?.[1];
  if (name) return before.length - name.length;
  const [tail = "", word = "", space] = /[“《]?([A-Za-z]*|\d*)[，、]?(\s?)$/.exec(end) ?? [];
  const english = before.slice(0, before.length - tail.length);
  const [isRepeated, isAfterEnd] = [words(english).includes(word), endsSentence(english)];
  const opensChinese = space ? isRepeated && isAfterEnd : !word || !english || isRepeated || isAfterEnd;
  return opensChinese ? english.length : before.length;
}

function endOfChinese(after: string): number {
  const ending = /^(?:\s?[\w:]*(?: [A-Z][a-z]+)?[。？！…]+|[\w:]*[.?!]+(?=\s|$)|[.?!]+)?[”》）]?/;
  return ending.exec(after)?.[0].length ?? 0;
}

function withoutTrailingSeparators(text: string): string {
  let end = text.length;
  while (end > 0 && SEPARATOR.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function namesColumns(text: string): boolean {
  const names = text.split(/[\s,，;；|/-]+/);
  return names.length <= 4 && isHeader(names);
}

/** Joins the lines that have one language each: in turn, or all of one and then all of the other. */
function pairUp<Half extends Pair & { row: number }>(rows: Half[]): Half[] {
  const sideOf = (row?: Half) =>
    !row || (row.english && row.chinese) ? "" : row.english ? "english" : "chinese";
  const join = (one: Half, other?: Half) => ({
    ...one,
    english: one.english || (other?.english ?? ""),
    chinese: one.chinese || (other?.chinese ?? ""),
  });
  const sides = rows.map(sideOf);
  const turn = sides.findIndex((side) => side !== sides[0]);
  const isTwoBlocks = turn > 2 && sides.every((side, at) => side && (side === sides[0]) === at < turn);
  // Blocks of unequal lengths cannot be matched without guessing.
  if (isTwoBlocks && turn * 2 !== rows.length) return rows;
  if (isTwoBlocks) return rows.slice(0, turn).map((row, at) => join(row, rows[turn + at]));

  const opensPair = (at: number, side: string) =>
    sides[at] === side && sides[at + 1] && sides[at + 1] !== side;
  const parted = (side: string) =>
    rows.filter(({ row }, at) => opensPair(at, side) && rows[at + 1]?.row !== row + 1).length;
  // Blank lines show which language leads. Without them the first line does, unless it may be a title.
  const evidence = parted("chinese") - parted("english");
  const lastLeads = sides[sides.length - 1] === "english" ? "chinese" : "english";
  const byOrder = (endsSentence(rows[0]?.english || rows[0]?.chinese || "") && sides[0]) || lastLeads;
  const leading = Math.abs(evidence) > 1 ? (evidence > 0 ? "english" : "chinese") : byOrder;
  return rows.flatMap((row, at) => {
    if (opensPair(at - 1, leading)) return [];
    return opensPair(at, leading) ? join(row, rows[at + 1]) : row;
  });
}
