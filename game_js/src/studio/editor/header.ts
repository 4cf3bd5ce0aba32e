/** Undo, redo, try, download and save. */

import { find, setText } from "../../shared/ui/dom";
import { download, element, onClick } from "../elements";
import { noteCard } from "../note-card";
import { ask } from "../server";
import type { Results, WorkRecord } from "../shapes";
import { language, shownName, t } from "../text";
import type { Session } from "./view";

export function header(session: Session): () => void {
  const button = (id: string) => find<HTMLButtonElement>(`#${id}`);
  const [trial, menu] = [find<HTMLDialogElement>("#trial"), find<HTMLDetailsElement>("#more")];
  let isSaving = false;

  async function save(quick: boolean): Promise<void> {
    const { work } = session;
    if (isSaving) return;
    // What is still being typed counts.
    (document.activeElement as HTMLElement | null)?.blur();
    isSaving = find("#editor").inert = true;
    session.look({});
    await work.attempt(async (progress) => {
      await work.recorded();
      const saved = await work.job("save", progress, quick);
      work.continueAs(await ask<WorkRecord>("GET", `works/${saved.work}`));
      // The artist has gone back meanwhile, to a roster that did not have it yet.
      if (!location.hash) dispatchEvent(new Event("hashchange"));
      if (work !== session.work || !location.hash) return;
      history.replaceState(null, "", `#${saved.work}`);
      showSaved(saved, session);
    });
    isSaving = find("#editor").inert = false;
    session.look({});
    button("try").focus();
  }

  async function play(): Promise<void> {
    const { work } = session;
    const site = await work.attempt((progress) => work.job("trial", progress));
    if (!site || work !== session.work || trial.open || !location.hash) return;
    const frame = element("iframe", { src: `${site.address}?lang=${language()}`, title: t("trial.title") });
    frame.addEventListener("load", () => frame.focus());
    find("#trial-game").replaceChildren(frame);
    trial.showModal();
  }

  onClick("#undo", () => session.work.step(-1));
  onClick("#redo", () => session.work.step(1));
  onClick("#save", () => save(false));
  onClick("#save-quickly", () => save(true));
  onClick("#try", play);
  onClick("#end-trial", () => trial.close());
  onClick("#download-model", async () => {
    const made = await session.work.attempt((progress) => session.work.job("glb", progress));
    if (made) download(made.address);
  });
  trial.addEventListener("close", () => find("#trial-game").replaceChildren());
  addEventListener("click", ({ target }) => {
    if (!find("summary", menu).contains(target as Node)) menu.open = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") menu.open = false;
    if (!(event.ctrlKey || event.metaKey) || document.body.dataset.screen !== "editor" || trial.open) return;
    const key = event.key.toLowerCase();
    const action = { s: "save", y: "redo", z: event.shiftKey ? "redo" : "undo" }[key];
    if (!action || (key !== "s" && (event.target as Element).matches("[data-typing]"))) return;
    event.preventDefault();
    if (key === "s") (document.activeElement as HTMLElement | null)?.blur();
    button(action).click();
  });

  return () => {
    const { shipped, record, hasChanges } = session.work;
    const { steps, position, title } = record.history;
    setText(find("#title"), (shipped ? shownName(shipped) : title) || t("editor.untitled"));
    const status = record.character === null ? "new" : hasChanges ? "unsaved" : "saved";
    find("#status").dataset.status = status;
    setText(find("#status"), t(`editor.${status}`));
    find("#saved").hidden = hasChanges || find("#saved").dataset.work !== record.id;
    menu.inert = isSaving || !shipped;
    button("undo").disabled = isSaving || position === 0;
    button("redo").disabled = isSaving || position === steps.length - 1;
    for (const id of ["try", "save", "save-quickly", "download-model"])
      button(id).disabled = isSaving || !shipped;
  };
}

/** With what only saving could find, such as a preview that was set aside. */
function showSaved({ work, report, warnings }: Results["save"], session: Session): void {
  const known = session.work.shipped?.warnings.map(({ text }) => text) ?? [];
  const link = find<HTMLAnchorElement>("#report");
  link.hidden = report === null;
  link.href = report ?? "";
  find("#saved").dataset.work = work;
  find("#saved-notes").replaceChildren(
    ...warnings.filter(({ text }) => !known.includes(text)).map((note) => noteCard(note, [])),
  );
}
