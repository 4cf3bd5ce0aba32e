/** The sentences as a table to edit, a page at a time. */
import { describe, type Problem, type Row, type Text } from "../lesson";
import { button, make } from "./elements";

export interface RowTable {
  element: HTMLElement;
  /** Turns to that row's page. */
  show(row?: number): void;
  mark(problems: Problem[]): void;
}

const PAGE = 50;

/** Edits `rows` in place. `onChange` is given what was typed. */
export function rowTable(rows: Row[], text: Text, onChange: (typed: string) => void): RowTable {
  const list = make("div");
  const pager = make("div", { className: "lesson-buttons lesson-pager" });
  const shown = new Map<number, HTMLElement>();
  const columns = ["english", "chinese", "alternatives"] as const;
  let problems: Problem[] = [];
  let page = 0;

  function field(row: Row, column: (typeof columns)[number]): HTMLElement {
    const label = text(`lessons.${column}`);
    const value = [row[column]].flat().join("\n");
    const lang = column === "chinese" ? "zh-Hans" : "en";
    const input = make("textarea", { name: column, rows: 1, value, lang, placeholder: label });
    input.setAttribute("aria-label", text("lessons.row_fault", { row: String(row.row), cause: label }));
    // An unseen copy of the text gives the field its height.
    const copy = make("span", { lang, className: "lesson-copy" }, `${value} `);
    input.oninput = () => {
      copy.textContent = `${input.value} `;
      if (column === "alternatives") row.alternatives = input.value.split("\n");
      else row[column] = input.value;
      onChange(input.value);
    };
    return make("div", { className: `lesson-field lesson-${column}` }, copy, input);
  }

  function rowElement(row: Row): HTMLElement {
    const onRemove = () => {
      const at = rows.indexOf(row);
      rows.splice(at, 1);
      draw();
      onChange("");
      shown
        .get(rows[at]?.row ?? 0)
        ?.querySelector("button")
        ?.focus({ preventScroll: true });
    };
    const title = text("lessons.remove_row", { row: String(row.row) });
    const remove = Object.assign(button("remove", "×", onRemove, "lesson-remove"), { title });
    remove.setAttribute("aria-label", title);
    const number = make("span", { className: "lesson-number" }, String(row.row));
    const fields = columns.map((column) => field(row, column));
    const element = make(
      "div",
      { className: "lesson-row" },
      number,
      ...fields,
      remove,
      make("p", { className: "lesson-why" }),
    );
    shown.set(row.row, element);
    return element;
  }

  function draw(): void {
    const pages = Math.max(1, Math.ceil(rows.length / PAGE));
    page = Math.min(page, pages - 1);
    shown.clear();
    list.replaceChildren(...rows.slice(page * PAGE, (page + 1) * PAGE).map(rowElement));
    const turn = (name: string, to: number) =>
      Object.assign(
        button(name, text(`lessons.${name}`), () => show(rows[to * PAGE]?.row)),
        { disabled: to < 0 || to >= pages },
      );
    pager.hidden = pages === 1;
    pager.replaceChildren(
      turn("previous", page - 1),
      text("lessons.page", { page: page + 1, pages }),
      turn("next", page + 1),
    );
    mark(problems);
  }

  function show(row?: number): void {
    page = Math.floor(
      Math.max(
        0,
        rows.findIndex((each) => each.row === row),
      ) / PAGE,
    );
    draw();
    const element = shown.get(row ?? 0);
    element?.scrollIntoView({ block: "center" });
    element?.querySelector("textarea")?.focus({ preventScroll: true });
  }

  function mark(found: Problem[]): void {
    problems = found;
    for (const [row, element] of shown) {
      const problem = found.find((each) => each.row === row);
      element.classList.toggle("lesson-unusable", problem !== undefined);
      element.lastElementChild?.replaceChildren(problem ? describe(problem, text) : "");
    }
  }

  const headings = columns.map((column) =>
    make("span", { className: `lesson-${column}` }, text(`lessons.${column}`)),
  );
  const head = make("div", { className: "lesson-row lesson-headings" }, ...headings);
  return { element: make("div", {}, head, list, pager), show, mark };
}
