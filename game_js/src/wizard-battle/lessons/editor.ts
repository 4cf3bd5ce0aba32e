/** The screen where a teacher brings sentences in, mends them, and keeps or shares the lesson. */
import { button, liveLine, make } from "./editor/elements";
import { rowTable } from "./editor/rows";
import { sharingButtons } from "./editor/sharing";
import { sourceStep } from "./editor/source";
import {
  type Checked,
  checkRows,
  describe,
  type Lesson,
  LIMITS,
  lessonTitle,
  makeLesson,
  Refusal,
  type Row,
  type Text,
  TOO_MANY,
  tidySentence,
  tidyTitle,
} from "./lesson";
import type { Library } from "./library";
import type { Reading } from "./reading/read";
import type { LessonTools } from "./tools";

export interface EditorOptions {
  /** One that is not in the library is saved as a copy. */
  lesson?: Lesson;
  library: Library;
  tools: LessonTools;
  text: Text;
  language: string;
  /** The address that a shared link opens. */
  linkBase: string;
  onSaved(lesson: Lesson): void;
  onClosed(): void;
}

/** Further ones are named beside their rows, and move up as these are mended. */
const PROBLEMS_LISTED = 5;
/** More rows would slow the typing, so they are checked at a pause in it. */
const CHECKED_AT_EACH_KEY = 200;
const PAUSE_MILLISECONDS = 400;

export function lessonEditor(options: EditorOptions): { element: HTMLElement; destroy(): void } {
  const { lesson, library, tools, text, language, linkBase } = options;
  const ownId = library.list().find(({ id }) => id === lesson?.id)?.id;
  const rows: Row[] = lesson?.sentences.map((sentence, at) => ({ ...sentence, row: at + 1 })) ?? [];
  const title = make("input", {
    name: "title",
    value: lesson ? lessonTitle(lesson, language) : "",
    placeholder: text("lessons.untitled"),
    maxLength: LIMITS.titleCharacters,
    oninput: () => onChange(title.value),
  });
  const table = rowTable(rows, text, onChange);
  const problemList = make("div", { className: "lesson-problems" });
  const status = liveLine("lesson-status", "status");
  const message = liveLine("lesson-message", "alert");
  const say = (...content: (Node | string)[]) => message.replaceChildren(...content);
  let isChanged = false;
  let isOver = false;
  let checkLater: number | undefined;

  function finish(report: () => void): void {
    if (!isOver) report();
    isOver = true;
  }

  function onChange(typed: string): void {
    isChanged = true;
    say();
    void tools.cover(typed);
    clearTimeout(checkLater);
    if (rows.length <= CHECKED_AT_EACH_KEY) check();
    else checkLater = window.setTimeout(check, PAUSE_MILLISECONDS);
  }

  function check(): Checked {
    const checked = checkRows(
      rows.filter((row) => [row.english, row.chinese, ...row.alternatives].join("").trim()),
    );
    const { sentences, problems, refusal } = checked;
    const counts = [refusal ? describe(refusal, text) : text("lessons.ready", { count: sentences.length })];
    if (problems.length > 0) counts.push(text("lessons.left_out", { count: problems.length }));
    status.textContent = counts.join(" ");
    status.classList.toggle("lesson-wanting", refusal !== undefined || problems.length > 0);
    const more = problems.length - PROBLEMS_LISTED;
    problemList.replaceChildren(
      ...problems
        .slice(0, PROBLEMS_LISTED)
        .map((problem) => button("problem", describe(problem, text), () => table.show(problem.row), "")),
      ...(more > 0 ? [make("p", {}, text("lessons.more_problems", { count: more }))] : []),
    );
    table.mark(problems);
    return checked;
  }

  function current(): Lesson | undefined {
    const { sentences, refusal } = check();
    if (!refusal) return makeLesson(title.value.trim() || text("lessons.untitled"), sentences);
    say(text("lessons.not_ready"));
    return undefined;
  }

  function ask(question: string, answer: string, onYes: () => void): void {
    const no = button("cancel", text("lessons.cancel"), () => say());
    say(
      text(`lessons.${question}`),
      button("confirm", text(`lessons.${answer}`), () => finish(onYes)),
      no,
    );
    no.focus();
  }

  function save(): void {
    const made = isChanged ? current() : (lesson ?? current());
    if (!made) return;
    const onSaved = () => options.onSaved(made);
    if (made === lesson || library.keep(made, ownId)) finish(onSaved);
    else ask("not_kept", "use_anyway", onSaved);
  }

  function hasUnsavedWork(): boolean {
    return isChanged && rows.some(({ english, chinese }) => english || chinese);
  }

  function beforeLeaving(event: BeforeUnloadEvent): void {
    if (!hasUnsavedWork()) return;
    event.preventDefault();
    // Older browsers ask only if this is set.
    event.returnValue = true;
  }

  function close(): void {
    if (!review.isConnected && rows.length > 0) body.replaceChildren(review);
    else if (hasUnsavedWork()) ask("discard_question", "discard", options.onClosed);
    else finish(options.onClosed);
  }

  function addRow(): void {
    const row = (rows[rows.length - 1]?.row ?? 0) + 1;
    rows.push({ row, english: "", chinese: "", alternatives: [] });
    table.show(row);
  }

  function take(reading: Reading): void {
    if (rows.length + reading.rows.length > LIMITS.sentences)
      throw new Refusal(TOO_MANY.code, TOO_MANY.values);
    const last = rows[rows.length - 1]?.row ?? 0;
    rows.push(...reading.rows.map((row) => ({ ...tidySentence(row), row: last + row.row })));
    title.value ||= tidyTitle(reading.title);
    body.replaceChildren(review);
    if (reading.rows.length === 0) addRow();
    else table.show(last ? rows.find(({ row }) => row > last)?.row : undefined);
    onChange(title.value + rows.map(({ chinese }) => chinese).join(""));
    if (reading.note) say(describe(reading.note, text));
  }

  function remove(id: string): void {
    library.remove(id);
    options.onClosed();
  }

  const showSource = () => body.replaceChildren(sourceStep(text, tools, take));
  const review = make(
    "div",
    { className: "lesson-review" },
    make(
      "div",
      { className: "lesson-scroller" },
      make("label", { className: "lesson-title" }, text("lessons.title"), title),
      lesson?.author === "model" ? make("p", { className: "lesson-hint" }, text("lessons.model_wrote")) : "",
      problemList,
      table.element,
      make(
        "div",
        { className: "lesson-buttons" },
        button("add", text("lessons.add_row"), addRow),
        button("more", text("lessons.paste_more"), showSource),
        ownId
          ? button("delete", text("lessons.delete"), () =>
              ask("delete_question", "delete", () => remove(ownId)),
            )
          : "",
      ),
    ),
    make(
      "footer",
      {},
      message,
      status,
      make(
        "div",
        { className: "lesson-buttons" },
        button("save", text("lessons.save"), save, "button primary"),
        ...sharingButtons({ text, tools, linkBase, current, say }),
      ),
    ),
  );
  const body = make("div", { className: "lesson-body" }, review);
  const heading = make("h2", {}, text(lesson ? "lessons.edit_heading" : "lessons.new_heading"));
  const header = make("header", {}, button("back", text("lessons.back"), close), heading);
  const element = make("section", { className: "lesson-editor" }, header, body);
  if (lesson) {
    table.show();
    check();
    void tools.prepare(lesson.sentences, false);
  } else showSource();
  addEventListener("beforeunload", beforeLeaving);
  return {
    element,
    destroy() {
      removeEventListener("beforeunload", beforeLeaving);
      clearTimeout(checkLater);
      element.remove();
    },
  };
}
