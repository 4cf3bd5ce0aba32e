/** Finding the English, the Chinese and the alternatives among a table's columns. */
import { HANZI, type Row } from "../lesson";
import { wordKey, words } from "../sentence";
import { readDocument, splitLine, withAlternatives } from "./document";
import { isHeader, type Role, roleOf } from "./headers";
import {
  answersIn,
  type Draft,
  endsSentence,
  hasLetters,
  isEnglish,
  isHeading,
  type Line,
  withoutNumbering,
} from "./lines";

interface Columns {
  english: number;
  chinese: number;
  roles: (Role | undefined)[];
}

const PINYIN = /[āǎàēěīǐìōǒòūǔùǖǘǚǜ]/;
/** Enough rows to tell the columns apart. */
const SAMPLE = 200;

export function readTable(all: Line[]): Draft {
  const lines = all.filter(({ cells }) => cells.some(hasLetters));
  const filled = ({ cells }: Line) => cells.filter(hasLetters);
  const headerAt = lines.findIndex(({ cells }, at) => at < 20 && isHeader(cells));
  if (headerAt < 0 && lines.filter((line) => filled(line).length > 1).length < lines.length / 4)
    return readDocument(lines);

  const isTitle = (line: Line) =>
    filled(line).every(isHeading) || (filled(line).length === 1 && !filled(line).some(endsSentence));
  // Above a header, only a whole sentence is not part of the title.
  const opensBody = (line: Line, at: number) =>
    at < headerAt ? filled(line).filter(endsSentence).length > 1 : at === headerAt || !isTitle(line);
  const start = Math.max(0, lines.findIndex(opensBody));
  const body = lines.slice(start).filter((line) => !isHeader(line.cells) && !filled(line).every(isHeading));
  const columns = findColumns(body.slice(0, SAMPLE), lines[headerAt]?.cells.map(roleOf) ?? []);
  return {
    title: start > 0 && lines[0] ? filled(lines[0]).join(" ") : "",
    rows: body.map((line) => readRow(line, columns)),
  };
}

/** By what they hold, since a header may be missing or wrong. */
function findColumns(lines: Line[], roles: Columns["roles"]): Columns {
  const width = Math.max(2, roles.length, ...lines.map(({ cells }) => cells.length));
  const best = (role: Role, holds: (cell: string) => boolean, taken?: number) => {
    const scores = Array.from({ length: width }, (_, at) => {
      if (at === taken) return -1;
      if (roles[at] === "alternatives" || roles[at] === "other") return 0;
      // Labels such as "Unit 1" repeat, and names are shorter than sentences.
      const cells = [...new Set(lines.map(({ cells }) => cells[at] ?? "").filter(holds))];
      const sentences = cells.filter((cell) => endsSentence(cell) || /\S\s+\S+\s+\S/.test(cell));
      return (cells.length + sentences.length) * (roles[at] === role ? 4 : 1);
    });
    // Of two like columns the first is the sentence, and the second its alternative or a note.
    const top = Math.max(...scores);
    return scores.findIndex((score) => score >= top * 0.75);
  };
  const chinese = best("chinese", (cell) => HANZI.test(cell));
  const english = best("english", (cell) => isEnglish(cell) && !PINYIN.test(cell), chinese);
  return { english, chinese, roles };
}

function readRow({ row, cells }: Line, columns: Columns): Row {
  let [english = "", chinese = ""] = [columns.english, columns.chinese].map((at) =>
    withoutNumbering(cells[at] ?? ""),
  );
  if (!english || !chinese) ({ english, chinese } = splitLine(english || chinese));
  else if (HANZI.test(english) && isEnglish(chinese)) [english, chinese] = [chinese, english];
  const read = withAlternatives({ row, english, chinese });
  const others = cells.flatMap((cell, at) => {
    if (at === columns.english || at === columns.chinese) return [];
    const [answers, role] = [answersIn(cell, !/[;；]/.test(english)), columns.roles[at]];
    if (role === "alternatives") return answers;
    return role === "other" ? [] : answers.filter((answer) => isRewording(answer, read.english));
  });
  return { ...read, alternatives: [...read.alternatives, ...others] };
}

/** Tells an alternative from a note, in a column that no header explains. */
function isRewording(text: string, english: string): boolean {
  if (!isEnglish(text)) return false;
  const stems = (sentence: string) => words(sentence).map((word) => wordKey(word).replace(/'.*/, ""));
  const [given, known] = [stems(text), stems(english)];
  const shared = given.filter((stem) => known.includes(stem)).length;
  return (
    (endsSentence(text) && shared > 0) || (shared > 1 && shared >= Math.max(given.length, known.length) / 2)
  );
}
