import { clamp } from "../deterministic/clamp";
import { find } from "./dom";

const NOTICE_MILLISECONDS = 7000;
/** In pixels, between a notice and its control or the screen's edge. */
const MARGIN = 10;

interface Options {
  /** A notice with text to copy stays longer. */
  toCopy?: string;
  /** The control that caused it. */
  beside?: HTMLElement;
}

/** Short messages over any screen, one for each topic. */
export class Notices {
  private readonly container = find("#notices");
  private readonly posted = new Map<string, { line: HTMLElement; wording: () => string; timer: number }>();

  constructor() {
    // One that stands beside a control may cover others, so a press on anything but its text to copy ends it.
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && target.closest("samp")) return;
      for (const [topic, { line }] of this.posted) if ("beside" in line.dataset) this.withdraw(topic);
    });
  }

  /** `wording` is asked again if the language changes. */
  post(topic: string, wording: () => string, { toCopy, beside }: Options = {}): void {
    this.withdraw(topic);
    const line = document.createElement("p");
    line.dataset.notice = topic;
    line.append(wording());
    if (toCopy) line.append(Object.assign(document.createElement("samp"), { textContent: toCopy }));
    this.container.append(line);
    if (beside?.offsetParent) place(line, beside.getBoundingClientRect());
    const timer = window.setTimeout(() => this.withdraw(topic), NOTICE_MILLISECONDS * (toCopy ? 3 : 1));
    this.posted.set(topic, { line, wording, timer });
  }

  withdraw(topic: string): void {
    const notice = this.posted.get(topic);
    clearTimeout(notice?.timer);
    notice?.line.remove();
    this.posted.delete(topic);
  }

  translate(): void {
    for (const { line, wording } of this.posted.values()) line.firstChild?.replaceWith(wording());
  }
}

/** Above the control, or below it where there is no room. */
function place(line: HTMLElement, { left, top, bottom, width }: DOMRect): void {
  line.dataset.beside = "";
  const [centred, above] = [left + (width - line.offsetWidth) / 2, top - line.offsetHeight - MARGIN];
  line.style.left = `${clamp(centred, MARGIN, innerWidth - line.offsetWidth - MARGIN)}px`;
  line.style.top = `${above >= MARGIN ? above : bottom + MARGIN}px`;
}
