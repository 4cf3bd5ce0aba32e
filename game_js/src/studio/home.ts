/** The first screen: the roster, the work in hand and the characters that can be brought back. */

import { find } from "../shared/ui/dom";
import type { Activity } from "./activity";
import { data } from "./data";
import { download, element, icon, iconButton, onClick, redraw } from "./elements";
import { noteCard } from "./note-card";
import { ask, type JobRequest, noteOf, type Progress, runJob } from "./server";
import type { Card, Note, Overview, WorkRecord } from "./shapes";
import { language, shownName, t } from "./text";

export class Home {
  private overview: Overview = { roster: [], default: "", kept: [], works: [] };
  private refusal: Note | null = null;

  constructor(private readonly activity: Activity) {
    onClick("#download-site", () =>
      this.do(async (progress) => download((await runJob("zip", {}, progress)).address)),
    );
    // Another tab, or the command line, may have changed the roster.
    addEventListener("focus", () => document.body.dataset.screen === "home" && this.refresh());
  }

  async refresh(): Promise<void> {
    try {
      this.overview = await ask("GET", "overview");
    } catch (error) {
      this.refusal = noteOf(error);
    }
    this.draw();
  }

  refuse(note: Note | null): void {
    this.refusal = note?.code === "cancelled" ? null : note;
    this.draw();
  }

  draw(): void {
    const { overview, refusal } = this;
    const dismiss = { label: t("fix.dismiss"), apply: () => this.refuse(null) };
    redraw(find("#home-refusal"), refusal, () => [
      refusal && noteCard(refusal, [dismiss], "finding.refused"),
    ]);
    redraw(find("#roster"), [overview.roster, overview.default, refusal], () =>
      overview.roster.map((card, place) => this.rosterCard(card, place)),
    );
    redraw(find("#works ul"), overview.works, () => overview.works.map((work) => this.workRow(work)));
    redraw(find("#kept ul"), [overview.kept, overview.roster], () =>
      overview.kept.map((copy) => this.keptRow(copy)),
    );
    find("#works").hidden = overview.works.length === 0;
    find("#kept").hidden = overview.kept.length === 0;
  }

  private do(work: (progress: Progress) => Promise<unknown>): Promise<void> {
    return this.activity.run(async (progress) => {
      this.refuse(null);
      await work(progress).catch((error) => this.refuse(noteOf(error)));
      await this.refresh();
    });
  }

  /** The request is made when its turn comes, from the roster as it is by then. */
  private change(job: "rename" | "arrange" | "remove" | "restore", request: () => JobRequest): Promise<void> {
    return this.do((progress) => runJob(job, request(), progress));
  }

  private rosterCard(card: Card, place: number): HTMLElement {
    const { id } = card;
    const [name, isDefault] = [shownName(card), id === this.overview.default];
    const open = () =>
      this.do(async () => {
        location.hash = (await ask<WorkRecord>("POST", "works", { character: id })).id;
      });
    const nameField = (key: "name" | "name_zh", value: string, label: string) =>
      element("input", {
        type: "text",
        class: key,
        value,
        maxlength: data.longestName,
        placeholder: label,
        title: t("home.rename"),
        "aria-label": `${label}: ${name}`,
        "data-key": `${id}-${key}`,
        change: ({ target }) => {
          const typed = (target as HTMLInputElement).value.trim() || card.name;
          this.change("rename", () => ({ character: id, choices: { [key]: typed } }));
        },
      });
    const button = (key: string, click: () => unknown, more = {}) =>
      iconButton(key, t(`home.${key}`, { name }), { "data-key": `${id}-${key}`, click, ...more });
    const move = (by: number) => () =>
      this.change("arrange", () => ({ order: moved(this.overview.roster, id, by) }));
    return element(
      "li",
      { class: "card", "data-character": id },
      element(
        "button",
        { class: "portrait", "aria-label": t("home.open", { name }), "data-key": `${id}-open`, click: open },
        portrait(card),
        isDefault && element("span", { class: "badge" }, t("home.default")),
        element("span", { class: "invitation" }, t("home.edit")),
      ),
      nameField("name", card.name, t("body.name")),
      nameField("name_zh", card.nameZh ?? "", t("body.name_zh")),
      element(
        "div",
        { class: "row" },
        button("earlier", move(-1), { disabled: place === 0 }),
        button("later", move(1), { disabled: place === this.overview.roster.length - 1 }),
        button("star", () => this.change("arrange", () => ({ character: id })), {
          "aria-pressed": String(isDefault),
        }),
        button("remove", () => this.change("remove", () => ({ character: id }))),
      ),
    );
  }

  private workRow({ id, title, character }: Overview["works"][number]): HTMLElement {
    const name = title || t("editor.untitled");
    const discard = () =>
      confirm(t("home.discard_question", { name })) && this.do(() => ask("DELETE", `works/${id}`));
    return element(
      "li",
      {},
      element(
        "span",
        {},
        element("b", {}, name),
        element("small", {}, t(character ? "editor.unsaved" : "editor.new")),
      ),
      element("a", { class: "button small", href: `#${id}` }, t("home.continue")),
      iconButton("remove", t("home.discard", { name }), { click: discard }),
    );
  }

  private keptRow(copy: Overview["kept"][number]): HTMLElement {
    const replace = this.overview.roster.some(({ id }) => id === copy.id);
    const when = new Date(copy.time * 1000).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const click = () => this.change("restore", () => ({ character: copy.copy, choices: { replace } }));
    return element(
      "li",
      { "data-copy": copy.copy },
      portrait(copy),
      element("span", {}, element("b", {}, shownName(copy)), element("small", {}, when)),
      element("button", { class: "button small", click }, t(replace ? "home.swap_back" : "home.bring_back")),
    );
  }
}

function portrait({ preview }: Card): Element {
  return preview ? element("img", { src: preview, alt: "", draggable: "false" }) : icon("monster");
}

function moved(roster: Card[], id: string, by: number): string[] {
  const order = roster.map((card) => card.id);
  const place = order.indexOf(id);
  order.splice(Math.max(0, place + by), 0, ...order.splice(place, 1));
  return order;
}
