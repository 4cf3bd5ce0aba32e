/** Which clip has each role, and every clip of the character's files. */

import { find } from "../../shared/ui/dom";
import { data } from "../data";
import { element, icon, redraw, setOptions } from "../elements";
import type { Role, SourceClip } from "../shapes";
import { t } from "../text";
import type { Session } from "./view";

export function clipsPanel(session: Session): () => void {
  const search = find<HTMLInputElement>("#clip-search");
  const select = (role: Role) => find<HTMLSelectElement>(`#${role}`);
  search.addEventListener("input", () => session.look({}));
  for (const role of data.roles) {
    select(role).addEventListener("change", () => {
      session.work.edit({ [role]: select(role).value || null });
      session.look({ role, clip: null, seconds: 0 });
    });
  }

  function drawRole(role: Role, clips: SourceClip[]): void {
    const { choices, shipped, bakedFrom } = session.work;
    const [choice, made] = [
      choices[role],
      bakedFrom?.[role] === choices[role] ? shipped?.roles[role] : undefined,
    ];
    const used = made && (clips[made.clip ?? -1] ?? null);
    const found = used === null ? t("clips.supplied") : used && titleOf(used);
    const options: [string, string][] = [
      ["", !choice && found ? t("choice.found", { value: found }) : t("choice.automatic")],
      [data.supplied, t("clips.supplied")],
      ...clips.filter(isPlayable).map((clip): [string, string] => [clip.selector, titleOf(clip)]),
    ];
    // One with a range, or one that character.toml spells in its own way.
    if (choice && !options.some(([value]) => value === choice)) options.splice(2, 0, [choice, choice]);
    setOptions(select(role), options, choice ?? "");
  }

  function row(clip: SourceClip, index: number, roles: Role[]): HTMLElement {
    const play = () =>
      session.look({ clip: { index, role: roles.at(-1) ?? null, trim: null }, seconds: clip.span[0] });
    const seconds = t("clips.seconds", { seconds: (clip.span[1] - clip.span[0]).toFixed(2) });
    const button = element(
      "button",
      {
        "data-key": `clip-${index}`,
        "aria-pressed": String(session.view.clip?.index === index),
        disabled: !isPlayable(clip),
        title: clip.fault ?? `${clip.file}: ${clip.name}`,
        click: play,
      },
      icon("play"),
      element(
        "span",
        {},
        element("b", {}, titleOf(clip)),
        element("small", {}, clip.fault ?? `${seconds} · ${clip.file}`),
      ),
      ...roles.map((role) => element("i", { class: "badge" }, t(`role.${role}`))),
    );
    return element("li", {}, button);
  }

  return () => {
    const { source, shipped } = session.work;
    const clips = source?.clips ?? [];
    for (const role of data.roles) drawRole(role, clips);
    const rolesOf = (index: number) => data.roles.filter((role) => shipped?.roles[role].clip === index);
    search.placeholder = t("clips.search");
    search.hidden = clips.length < 8;
    const wanted = search.hidden ? "" : search.value.trim().toLowerCase();
    redraw(find("#clips"), [clips, shipped?.roles, session.view.clip?.index, wanted], () =>
      clips.map(
        (clip, index) => titleOf(clip).toLowerCase().includes(wanted) && row(clip, index, rolesOf(index)),
      ),
    );
    find("#no-clips").hidden = !source || clips.length > 0;
  };
}

export function titleOf(clip: SourceClip): string {
  return clip.name || clip.file;
}

function isPlayable({ fault, span }: SourceClip): boolean {
  return fault === null && span[1] > span[0];
}
