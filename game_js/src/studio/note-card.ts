import { element } from "./elements";
import type { Note } from "./shapes";
import { hasText, t } from "./text";

export interface Fix {
  label: string;
  apply(): unknown;
}

/** A heading in the page's language, the pipeline's own words, and what can be done about it. */
export function noteCard(note: Note, fixes: Fix[], otherwise = "finding.other"): HTMLElement {
  const [heading, remedy] = [`finding.${note.code}`, `remedy.${note.code}`];
  const buttons = fixes.map(({ label, apply }, index) =>
    element("button", { class: "button small", "data-key": `${note.code}-${index}`, click: apply }, label),
  );
  return element(
    "article",
    { class: "note", "data-code": note.code },
    element("h3", {}, t(hasText(heading) ? heading : otherwise)),
    note.text && element("p", { lang: "en" }, note.text),
    hasText(remedy)
      ? element("p", { class: "advice" }, t(remedy))
      : note.advice && element("p", { class: "advice", lang: "en" }, note.advice),
    buttons.length > 0 && element("div", { class: "row" }, ...buttons),
  );
}
