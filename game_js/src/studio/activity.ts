/** The one piece of work that the page waits for, shown by its phase. */

import { find, setText } from "../shared/ui/dom";
import { onClick } from "./elements";
import type { Progress } from "./server";
import { hasText, t } from "./text";

/** From this phase on, the project is being changed. */
const POINT_OF_NO_RETURN = "Saving";

export class Activity {
  private readonly root = find("#activity");
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private controller = new AbortController();

  constructor() {
    onClick("#cancel", () => this.cancel());
  }

  /** Runs after whatever was asked for before. */
  run<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
    const { signal } = this.controller;
    this.count(1);
    const done = this.last.then(() => {
      this.show("Preparing");
      return work({ signal, onPhase: (phase, share) => this.show(phase, share) });
    });
    this.last = done.catch(() => {}).then(() => this.count(-1));
    return done;
  }

  /** Also what waits its turn. */
  cancel(): void {
    this.controller.abort();
    this.controller = new AbortController();
  }

  private count(change: number): void {
    this.waiting += change;
    this.root.hidden = this.waiting === 0;
    document.body.toggleAttribute("data-busy", this.waiting > 0);
  }

  /** The pipeline names a phase in English, by a first word that says what is being done. */
  private show(phase: string, share?: number): void {
    const key = `phase.${phase.split(" ")[0]?.toLowerCase()}`;
    setText(
      find("[role=status]", this.root),
      (hasText(key) ? t(key) : phase) + (share ? ` ${Math.round(share * 100)}%` : "…"),
    );
    find("#cancel").hidden = phase === POINT_OF_NO_RETURN;
  }
}
