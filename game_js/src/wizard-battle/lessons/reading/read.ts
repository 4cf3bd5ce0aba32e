/** From a file or pasted text to rows, by what it holds rather than by its name. Each throws a `Refusal`. */
import type { Parts } from "../lazy/parts";
import { checkRows, type Fault, LIMITS, Refusal, TOO_MANY, tidyTitle } from "../lesson";
import { lessonInLink } from "../link";
import { decode } from "./decode";
import { cutIntoLines } from "./delimited";
import { looksLikeJson, readJson } from "./json";
import { type Draft, type Line, MOST_LINES, type Sheet } from "./lines";
import { readTable } from "./table";

export interface Reading extends Draft {
  /** What else the teacher should know. */
  note?: Fault;
}

export function requireSmall(bytes: number): void {
  if (bytes > LIMITS.megabytes * 2 ** 20) throw new Refusal("too_large", { most: LIMITS.megabytes });
}

export async function readFile(bytes: Uint8Array, loadXlsx: () => Promise<Parts["xlsx"]>): Promise<Reading> {
  requireSmall(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (start.startsWith("PK\x03\x04")) {
    const sheets = (await loadXlsx()).read(bytes);
    if (sheets === "too_large") throw new Refusal("unpacks_too_large");
    if (!sheets) throw new Refusal("not_a_lesson");
    return readSheets(sheets);
  }
  if (start.startsWith("\xd0\xcf\x11\xe0")) throw new Refusal("old_office");
  const text = decode(bytes);
  const controls = text.slice(0, 2000).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 10 || /^(?:%PDF|\{\\rtf|\s*<[!?a-z])/i.test(text)) throw new Refusal("not_a_lesson");
  return readDecoded(text);
}

export function readText(text: string): Reading {
  requireSmall(new Blob([text]).size);
  return readDecoded(text);
}

function readDecoded(written: string): Reading {
  // A chat program puts fences round a table or JSON. Blanking them keeps the rows' numbers.
  const text = written.replace(/^\ufeff+/, "").replace(/^```.*/gm, "");
  const linked = /^\s*\S+\s*$/.test(text) ? lessonInLink(text) : undefined;
  if (!linked) return withinLimits(looksLikeJson(text) ? readJson(text) : readLines(cutIntoLines(text)));
  if ("refusal" in linked) throw new Refusal(linked.refusal.code, linked.refusal.values);
  const { title, sentences } = linked.lesson;
  return { title, rows: sentences.map((sentence, at) => ({ ...sentence, row: at + 1 })) };
}

/** The first sheet that is a whole lesson, or else the fullest. */
function readSheets(sheets: Sheet[]): Reading {
  const read = sheets.map(({ name, lines }) => {
    const draft = readLines(lines);
    return { name, draft, usable: checkRows(draft.rows).sentences.length };
  });
  const enough = Math.min(LIMITS.fewestSentences, Math.max(...read.map(({ usable }) => usable)));
  const chosen = read.find(({ usable }) => usable >= enough);
  if (!chosen) throw new Refusal("empty");
  const others = read.filter((sheet) => sheet !== chosen && sheet.usable > 0).map(({ name }) => name);
  const note = { code: "other_sheets", values: { sheet: chosen.name, others: others.join(", ") } };
  return { ...withinLimits(chosen.draft), ...(others.length > 0 && { note }) };
}

function readLines(lines: Line[]): Draft {
  if (lines.length > MOST_LINES) throw new Refusal(TOO_MANY.code, TOO_MANY.values);
  return readTable(lines);
}

function withinLimits({ title, rows }: Draft): Draft {
  if (rows.length === 0) throw new Refusal("empty");
  if (rows.length > LIMITS.sentences) throw new Refusal(TOO_MANY.code, TOO_MANY.values);
  return { title: tidyTitle(title), rows };
}
