/** The buttons of a finding or a refusal. */

import { find } from "../../shared/ui/dom";
import { data } from "../data";
import type { Fix } from "../note-card";
import { ask } from "../server";
import type { Choices, Note, WorkRecord } from "../shapes";
import { hasText, t } from "../text";
import { degrees, facingOf, withMeshes } from "./changes";
import type { Session, Tab } from "./view";

export function fixesFor(note: Note, session: Session): Fix[] {
  const { work } = session;
  const edit = (label: string, change: Partial<Choices>): Fix => ({ label, apply: () => work.edit(change) });
  const again = { label: t("fix.again"), apply: () => work.bakeAgain() };
  const catchUp = async () => {
    await work.recorded();
    const record = await work.attempt(() => ask<WorkRecord>("POST", `works/${work.record.id}/catch-up`));
    if (record) work.continueAs(record);
  };
  switch (note.code) {
    case "changed-meanwhile":
      return [{ label: t("fix.catch_up"), apply: catchUp }];
    case "id-taken":
      return [
        edit(t("fix.keep_both", { id: String(note.value) }), { id: String(note.value) }),
        edit(t("fix.replace"), { replace: true }),
      ];
    case "refused":
    case "cancelled":
    case "crashed":
    case "offline":
      return [again];
    case "no-such-joint":
    case "joint-outside":
      return [edit(t("joints.reset_all"), { joints: null })];
    case "facing-unsure":
      return [
        { label: t("body.turn_round"), apply: () => work.edit({ facing: degrees(facingOf(work) + 180) }) },
      ];
  }
  if (note.key === null || !hasText(`key.${note.key}`)) return [];
  const [key, { value }, setting] = [note.key as keyof Choices, note, t(`key.${note.key}`)];
  if (Array.isArray(value)) {
    const apply = () => work.edit(withMeshes(work.choices, value, key === "keep"));
    return [{ label: t(`fix.${key}`, { names: value.join(", ") }), apply }];
  }
  if (value === data.supplied) return [edit(t("fix.supplied"), { [key]: value })];
  if (value !== null) {
    const shown = key === "plan" ? t(`plan.${value}`) : String(value);
    return [edit(t("fix.set", { setting, value: shown }), { [key]: value })];
  }
  if (work.choices[key] !== null && key !== "name")
    return [edit(t("fix.automatic", { setting }), { [key]: null })];
  return [{ label: t("fix.choose", { setting }), apply: () => showControl(key, session) }];
}

function showControl(key: string, session: Session): void {
  const control = document.getElementById(key) ?? find("#meshes");
  session.look({ tab: control.closest("[role=tabpanel]")?.id.replace("panel-", "") as Tab });
  control.focus();
}
