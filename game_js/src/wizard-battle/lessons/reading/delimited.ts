/** Cutting text into rows and cells: CSV, TSV, or what is pasted from a spreadsheet or a document. */
import Papa from "papaparse";
import { HANZI } from "../lesson";
import { isHeader } from "./headers";
import {
  endsSentence,
  hasLetters,
  isEnglish,
  type Line,
  LONGEST_CELL,
  MOST_COLUMNS,
  MOST_LINES,
} from "./lines";

const DELIMITERS = ["\t", ",", ";", "|"];
const SAMPLE_CHARACTERS = 20_000;

/** A line of a document comes back as one cell. */
export function cutIntoLines(written: string): Line[] {
  // Excel's note of the delimiter is no row of the sheet.
  const text = written.replace(/\r\n?|[\u2028\u2029\v]/g, "\n").replace(/^"?sep=."?\n/i, "");
  const delimiter = delimiterOf(text.trimStart().slice(0, SAMPLE_CHARACTERS));
  if (!delimiter) return numbered(text.split("\n"), (line) => [line]);
  const lines = parse(text, delimiter);
  return delimiter === "," || delimiter === ";" ? rejoin(lines, delimiter) : lines;
}

/** The one that most often parts the two languages. Counting delimiters would find a sentence's own commas. */
function delimiterOf(sample: string): string | undefined {
  const holdsBoth = (cell: string) =>
    HANZI.test(cell) && /[a-z]\W+[a-z']+\W+[a-z]|[a-z][.?!]\s*\S/i.test(cell);
  const isParted = ({ cells }: Line) =>
    isHeader(cells) ||
    (cells.some(isEnglish) &&
      cells.some((cell) => (HANZI.test(cell) || /^\?\?/.test(cell)) && !holdsBoth(cell)));
  const scores = DELIMITERS.map((delimiter) => {
    const lines = parse(sample, delimiter);
    const hasHeader = lines.some(({ cells }) => isHeader(cells));
    return lines.filter(isParted).length / Math.max(1, lines.length) + (hasHeader ? 1 : 0);
  });
  const top = Math.max(...scores);
  return top >= 0.4 ? DELIMITERS[scores.indexOf(top)] : undefined;
}

function parse(text: string, delimiter: string): Line[] {
  const options = { delimiter, newline: "\n" } as const;
  const { data, errors } = Papa.parse<string[]>(text, options);
  const holdsRows = (cell: string) =>
    cell.includes("\n") && cell.includes(delimiter) && HANZI.test(cell) && /[a-z]/i.test(cell);
  if (errors.length === 0 && !data.some((cells) => cells.some(holdsRows)))
    return numbered(data, (cells) => cells);
  // One stray quotation mark must not swallow the rows below it.
  return numbered(text.split("\n"), (line) => {
    const { data, errors } = Papa.parse<string[]>(line, options);
    return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
  });
}

function numbered<Item extends string | string[]>(items: Item[], cellsOf: (item: Item) => string[]): Line[] {
  const lines: Line[] = [];
  for (const [at, item] of items.entries()) {
    if (!hasLetters(String(item))) continue;
    const cells = cellsOf(item).slice(0, MOST_COLUMNS);
    if (lines.push({ row: at + 1, cells: cells.map((cell) => cell.slice(0, LONGEST_CELL)) }) > MOST_LINES)
      break;
  }
  return lines;
}

/** Mends a sentence that was cut at its own comma, because whoever typed the file did not quote it. */
function rejoin(lines: Line[], delimiter: string): Line[] {
  const widths = lines.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const usual = lines.find(({ cells }) => isHeader(cells))?.cells.length ?? widths[widths.length >> 2] ?? 0;
  const isPadded = lines.filter(({ cells }) => cells[1]?.startsWith(" ")).length > lines.length * 0.9;
  return lines.map(({ row, cells }) => {
    const mended: string[] = [];
    for (const [at, cell] of cells.entries()) {
      const last = mended[mended.length - 1] ?? "";
      const isWide = mended.length + cells.length - at > Math.max(2, usual);
      const beforeChinese = cells.slice(at).some((later) => HANZI.test(later));
      const goesOn =
        isEnglish(last) && isEnglish(cell)
          ? (!isPadded && cell.startsWith(" ")) || (isWide && (beforeChinese || /^[ a-z]/.test(cell)))
          : isWide && HANZI.test(last) && HANZI.test(cell);
      if (goesOn && !endsSentence(last)) mended[mended.length - 1] = last + delimiter + cell;
      else mended.push(cell);
    }
    // The parser knows a quotation mark only straight after the delimiter.
    return { row, cells: mended.map((cell) => cell.replace(/^ +"([^"]*)" *$/, "$1")) };
  });
}
