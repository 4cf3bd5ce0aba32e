/** What the pipeline found, decided or refused. */

import { find, setText } from "../../shared/ui/dom";
import { element, redraw } from "../elements";
import { type Fix, noteCard } from "../note-card";
import { t } from "../text";
import { fixesFor } from "./fixes";
import type { Session } from "./view";

export function notesPanel(session: Session): () => void {
  function waysOut(): Fix[] {
    const { work } = session;
    if (work.record.history.position > 0) return [{ label: t("editor.undo"), apply: () => work.step(-1) }];
    return work.shipped ? [] : [{ label: t("fix.other_files"), apply: () => find("#choose-files").click() }];
  }

  return () => {
    const { shipped, refusal, bakedFrom, record } = session.work;
    const warnings = shipped?.warnings ?? [];
    redraw(find("#refusal"), [refusal, record.id, record.history.position], () => [
      refusal && noteCard(refusal, [...fixesFor(refusal, session), ...waysOut()], "finding.refused"),
    ]);
    redraw(find("#findings"), [warnings, bakedFrom, record.id], () =>
      warnings.map((note) => noteCard(note.key ? { ...note, advice: "" } : note, fixesFor(note, session))),
    );
    find("#all-well").hidden = !shipped || warnings.length > 0 || refusal !== null;
    setText(find("#finding-count"), warnings.length ? String(warnings.length) : "");
    redraw(
      find("#decisions"),
      shipped?.decisions,
      () => shipped?.decisions.map((text) => element("li", {}, text)) ?? [],
    );
    const weight = shipped && { triangles: shipped.triangles, kilobytes: Math.round(shipped.bytes / 1000) };
    setText(find("#weight"), weight ? t("notes.weight", weight) : "");
  };
}
