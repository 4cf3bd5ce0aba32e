/** The editor's first step: pasting, or opening a file. */
import { describe, LIMITS, Refusal, type Text } from "../lesson";
import { type Reading, readFile, readText, requireSmall } from "../reading/read";
import type { LessonTools } from "../tools";
import { button, liveLine, make } from "./elements";

/** `onRead` may throw a `Refusal` too. */
export function sourceStep(text: Text, tools: LessonTools, onRead: (reading: Reading) => void): HTMLElement {
  const alert = liveLine("lesson-alert", "alert");
  const pasted = make("textarea", {
    name: "pasted",
    placeholder: text("lessons.example"),
    spellcheck: false,
  });
  const chooser = make("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.json", hidden: true });
  let latest = 0;

  async function attempt(read: () => Reading | Promise<Reading>, subject = ""): Promise<void> {
    const turn = ++latest;
    alert.textContent = "";
    try {
      const reading = await read();
      if (turn === latest && step.isConnected) onRead(reading);
    } catch (error) {
      const cause = describe(error instanceof Refusal ? error : { code: "unreadable" }, text);
      if (turn === latest)
        alert.textContent = subject ? text("lessons.file_fault", { file: subject, cause }) : cause;
    }
  }

  function open(file: File | undefined): void {
    if (!file) return;
    void attempt(async () => {
      requireSmall(file.size);
      const reading = await readFile(new Uint8Array(await file.arrayBuffer()), () => tools.load("xlsx"));
      return { ...reading, title: reading.title || file.name.replace(/\.\w+$/, "") };
    }, file.name);
  }

  chooser.onchange = () => {
    open(chooser.files?.[0]);
    // So that the same file can be opened again once it is mended.
    chooser.value = "";
  };
  const step = make(
    "div",
    {
      className: "lesson-source",
      ondragover: (event) => event.preventDefault(),
      ondrop(event) {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        open(event.dataTransfer.files[0]);
      },
    },
    make("label", {}, make("span", {}, text("lessons.paste_here")), pasted),
    alert,
    make(
      "div",
      { className: "lesson-buttons" },
      button("read", text("lessons.read"), () => attempt(() => readText(pasted.value)), "button primary"),
      button("open", text("lessons.open"), () => chooser.click()),
      button("type", text("lessons.type"), () => onRead({ title: "", rows: [] })),
      chooser,
    ),
    make("p", { className: "lesson-hint" }, text("lessons.limits", LIMITS)),
  );
  // Ready for Ctrl+V. On a touch screen the keyboard would cover the buttons.
  if (matchMedia("(pointer: fine)").matches) queueMicrotask(() => pasted.focus());
  return step;
}
