/** The text of a workbook's visible sheets. */
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { hasLetters, type Line, LONGEST_CELL, MOST_COLUMNS, MOST_LINES, type Sheet } from "../reading/lines";

type Attributes = Record<string, string | undefined>;
interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** With the text of the `t` and `v` elements since the last `si` or `c` opened. */
  close?(tag: string, text: string): void;
}

const MEGABYTE = 2 ** 20;
const MOST_UNPACKED = 30 * MEGABYTE;
/** A sheet of empty but formatted rows packs about 30 to 1, and a file made to fill memory 1,000 to 1. */
const MOST_GROWTH = 100;
/** Small, so that unpacking stops soon after the limit. */
const STEP = 4096;

class TooLarge extends Error {}

export function readXlsx(bytes: Uint8Array): Sheet[] | "too_large" | undefined {
  try {
    const files = unpack(bytes);
    const workbook = files.get("xl/workbook.xml");
    if (!workbook) return undefined;
    const paths = new Map<unknown, string>();
    visit(files.get("xl/_rels/workbook.xml.rels"), {
      open: (_, { Id, Target = "" }) => paths.set(Id, `xl/${Target.replace(/^\/?xl\//, "")}`.toLowerCase()),
    });
    const strings: string[] = [];
    visit(files.get("xl/sharedstrings.xml"), { close: (tag, text) => tag === "si" && strings.push(text) });
    const names = new Map<string, string>();
    visit(workbook, {
      open(tag, { name = "", state = "visible", id }) {
        if (tag === "sheet" && state === "visible") names.set(paths.get(id) ?? "", name);
      },
    });
    return [...names].map(([path, name]) => ({ name, lines: linesOf(files.get(path), strings) }));
  } catch (error) {
    return error instanceof TooLarge ? "too_large" : undefined;
  }
}

/** Its XML files, by lower-case name. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const most = Math.min(MOST_UNPACKED, Math.max(MEGABYTE, bytes.length * MOST_GROWTH));
  const counter = () => {
    let total = 0;
    return (size: number) => {
      total += size;
      if (total > most) throw new TooLarge();
      return false;
    };
  };
  const countStated = counter();
  unzipSync(bytes, { filter: ({ originalSize }) => countStated(originalSize) });

  // The stated sizes may be false.
  const countUnpacked = counter();
  const files = new Map<string, string>();
  const unzip = new Unzip((file) => {
    const name = file.name.toLowerCase().replace(/\\/g, "/");
    if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, data) => {
      if (error) throw error;
      countUnpacked(data.length);
      files.set(name, (files.get(name) ?? "") + decoder.decode(data, { stream: true }));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return files;
}

function linesOf(xml: string | undefined, strings: string[]): Line[] {
  const lines: Line[] = [];
  let line: Line = { row: 0, cells: [] };
  let column = -1;
  let type: string | undefined;
  visit(xml, {
    open(tag, { r, t }) {
      if (tag === "row") [line, column] = [{ row: Number(r ?? line.row + 1), cells: [] }, -1];
      if (tag === "c") [column, type] = [r ? columnOf(r) : column + 1, t];
    },
    close(tag, text) {
      // An error such as #N/A is not text.
      if (tag === "c" && text && type !== "e" && column < MOST_COLUMNS)
        line.cells[column] = (type === "s" ? (strings[Number(text)] ?? "") : text).slice(0, LONGEST_CELL);
      if (tag === "row" && lines.length <= MOST_LINES && line.cells.some(hasLetters))
        lines.push({ row: line.row, cells: Array.from(line.cells, (cell) => cell ?? "") });
    },
  });
  return lines;
}

function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

function visit(xml: string | undefined, { open, close }: Visitor): void {
  if (xml === undefined) return;
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  const parser = new SaxesParser();
  const within: string[] = [];
  let text = "";
  const gather = (piece: string) => {
    // `rPh` is the pronunciation that Excel keeps above a word.
    const [tag, parent] = [within[within.length - 1], within[within.length - 2]];
    if ((tag === "t" || tag === "v") && parent !== "rPh") text += piece;
  };
  parser.on("opentag", ({ name, attributes }) => {
    const tag = local(name);
    within.push(tag);
    if (tag === "si" || tag === "c") text = "";
    open?.(tag, Object.fromEntries(Object.entries(attributes).map(([key, value]) => [local(key), value])));
  });
  parser.on("text", gather);
  parser.on("cdata", gather);
  parser.on("closetag", () => {
    const tag = within.pop() ?? "";
    close?.(tag, tag === "si" || tag === "c" ? unescaped(text) : "");
  });
  parser.write(xml).close();
}

function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
