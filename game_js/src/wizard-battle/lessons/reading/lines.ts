/** What the readers have in common. */
import { HANZI, LIMITS, type Row } from "../lesson";

/** A row of a table. `row` is the number that a spreadsheet shows beside it. */
export interface Line {
  row: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  lines: Line[];
}

/** What was read, before it is checked. */
export interface Draft {
  title: string;
  rows: Row[];
}

/** A document may give each sentence two lines, under some headings. Reading stops past this. */
export const MOST_LINES = 2 * LIMITS.sentences + 100;
export const MOST_COLUMNS = 50;
/** Far past every limit on a sentence, so cutting here only spares work. */
export const LONGEST_CELL = 4000;

const NUMBERING = /^(?:[(（[]?\d{1,4}(?:[.．:：](?!\d)|[)）\]、])|[①-⑳•●▪·\uf0b7]|[*-]\s|[ABQ][:：])\s*/;
const HEADING =
  /^(?:(?:unit|lesson|module|part|chapter|grade)\s*(?:\d+|[a-z]\b)|第.{1,3}(?:单元|课|部分)|[一二三四五六七八九十]、[^a-z]*$)/i;

export function hasLetters(text: string): boolean {
  return /[\p{L}\ufffd]/u.test(text);
}

export function isEnglish(text: string): boolean {
  return /[a-zａ-ｚ]/i.test(text) && !HANZI.test(text);
}

export function endsSentence(text: string): boolean {
  return /[.?!。？！．]["”'’）)]?\s*$/.test(text);
}

export function isHeading(text: string): boolean {
  return HEADING.test(text.trim()) && !endsSentence(text);
}

export function withoutNumbering(text: string): string {
  return text.trim().replace(NUMBERING, "");
}

/** The answers in one cell. A slash or a semicolon parts them unless it may belong to the sentence. */
export function answersIn(cell: string, semicolons: boolean): string[] {
  const parted = cell.replace(/([.?!。？！])\s*[/／;；]/g, "$1|");
  const answers = parted.split(/[|｜\n]/).flatMap((answer) => {
    const parts = answer.split(semicolons ? /\s\/\s|[;；]/ : /\s\/\s/);
    return parts.every((part) => /\S\s+\S/.test(part)) ? parts : answer;
  });
  return answers.filter(hasLetters);
}
