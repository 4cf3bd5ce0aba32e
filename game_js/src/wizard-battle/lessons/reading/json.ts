/** A lesson's own file, a bare list of sentences, or rows as lists. */
import { fieldsOf } from "../../../shared/storage";
import { FORMAT, LIMITS, Refusal, TOO_MANY, textOf } from "../lesson";
import { type Role, roleOf } from "./headers";
import { answersIn, type Draft, LONGEST_CELL, MOST_COLUMNS } from "./lines";
import { readTable } from "./table";

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*[[{"\]])/.test(text) || /"english"\s*:/i.test(text);
}

export function readJson(text: string): Draft {
  const value = parse(text);
  const fields = { ...fieldsOf(value), ...fieldsOf(fieldsOf(value).content) };
  if (Number(fields.format) > FORMAT) throw new Refusal("newer");
  const list = [value, fields.sentences, ...Object.values(fields)].find(Array.isArray);
  if (!list) throw new Refusal("no_list");
  if (list.length > LIMITS.sentences + 1) throw new Refusal(TOO_MANY.code, TOO_MANY.values);
  const title = textOf(fields.title);
  const cellOf = (cell: unknown) => textOf(cell).slice(0, LONGEST_CELL);
  if (list.every((item) => Array.isArray(item) || typeof item === "string")) {
    const lines = list.map((item, at) => ({
      row: at + 1,
      cells: [item].flat(2).slice(0, MOST_COLUMNS).map(cellOf),
    }));
    return { title, rows: readTable(lines).rows };
  }
  const rows = list.map((item, at) => {
    const entries = Object.entries(fieldsOf(item));
    const under = (role: Role) => entries.filter(([key]) => roleOf(key) === role).map(([, value]) => value);
    return {
      row: at + 1,
      english: cellOf(under("english")[0]),
      chinese: cellOf(under("chinese")[0]),
      alternatives: under("alternatives")
        .flatMap((given) => (Array.isArray(given) ? given.map(cellOf) : answersIn(cellOf(given), true)))
        .slice(0, MOST_COLUMNS),
    };
  });
  return { title, rows };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("broken_json", { detail: (error as Error).message });
  }
}
