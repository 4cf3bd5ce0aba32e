/** The screen on which one character is seen and corrected. */

import { find, findAll } from "../../shared/ui/dom";
import type { Activity } from "../activity";
import { RUN } from "../data";
import { type Brought, onChosen, upload } from "../files";
import { Refusal } from "../server";
import type { WorkRecord } from "../shapes";
import { Stage } from "../stage/stage";
import { bodyPanel } from "./body-panel";
import { clipsPanel } from "./clips-panel";
import { header } from "./header";
import { jointsPanel } from "./joints-panel";
import { notesPanel } from "./notes-panel";
import { partsPanel } from "./parts-panel";
import { timeline } from "./timeline";
import { toggles } from "./toggles";
import { type Session, type Tab, View } from "./view";
import { Work } from "./work";

export class Editor implements Session {
  /** There is one whenever the editor's controls can be reached. */
  work!: Work;
  view = new View();
  private isOpen = false;
  private stage: Stage | undefined;
  private readonly tabs = findAll("[role=tab]");
  private readonly parts = [header, bodyPanel, clipsPanel, partsPanel, jointsPanel, notesPanel, toggles].map(
    (wire) => wire(this),
  );
  private readonly drawTimeline = timeline(this);

  constructor(private readonly activity: Activity) {
    onChosen("#add-files", (files) => this.add(files));
    for (const [place, tab] of this.tabs.entries()) {
      tab.addEventListener("click", () => this.look({ tab: tab.dataset.tab as Tab }));
      tab.addEventListener("keydown", ({ key }) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = by ? this.tabs.at((place + by) % this.tabs.length) : undefined;
        next?.focus();
        next?.click();
      });
    }
  }

  open(record: WorkRecord): void {
    try {
      this.stage ??= new Stage(this, this.drawTimeline);
    } catch (error) {
      throw Refusal.of("no-webgl", String(error));
    }
    [this.work, this.view] = [new Work(record, this.activity, () => this.draw()), new View()];
    this.isOpen = true;
    this.stage.reset();
    this.work.bakeAgain();
  }

  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    find<HTMLDialogElement>("#trial").close();
    await this.work.close();
  }

  /** More files for the same character, such as another clip. */
  async add(files: Brought[]): Promise<void> {
    const { work } = this;
    const number = await work.attempt((progress) => upload(work.record.id, files, progress));
    if (number !== undefined) work.edit({ uploads: [...work.choices.uploads, number] });
  }

  look(change: Partial<View>): void {
    if (change.tab && change.tab !== this.view.tab) {
      // A moved joint shows best in the run.
      const role = change.tab === "joints" ? RUN : this.view.role;
      Object.assign(this.view, { clip: null, mesh: null, seconds: 0, role });
    }
    Object.assign(this.view, change);
    this.draw();
  }

  draw(): void {
    if (!this.isOpen) return;
    const { work, view } = this;
    if (view.clip && work.source?.clips[view.clip.index]?.fault !== null) view.clip = null;
    const root = find("#editor");
    root.dataset.tab = view.tab;
    root.dataset.state = work.refusal ? "refused" : work.isSettled ? "ready" : "baking";
    root.toggleAttribute("data-empty", !work.shipped);
    root.toggleAttribute("data-jointing", view.tab === "joints" && Boolean(work.source?.rig));
    for (const tab of this.tabs) {
      const isChosen = tab.dataset.tab === view.tab;
      tab.setAttribute("aria-selected", String(isChosen));
      tab.tabIndex = isChosen ? 0 : -1;
      find(`#panel-${tab.dataset.tab}`).hidden = !isChosen;
    }
    for (const draw of [...this.parts, this.drawTimeline]) draw();
    this.stage?.invalidate();
  }
}
