import { find } from "./dom";

const NOTICE_MILLISECONDS = 7000;

/** Short messages over any screen, one for each topic. */
export class Notices {
  private readonly container = find("#notices");
  private readonly posted = new Map<string, { line: HTMLElement; wording: () => string; timer: number }>();

  /** `wording` is asked again if the language changes. A notice with text to copy stays longer. */
  post(topic: string, wording: () => string, toCopy?: string): void {
    this.withdraw(topic);
    const line = document.createElement("p");
    line.dataset.notice = topic;
    line.append(wording());
    if (toCopy) line.append(Object.assign(document.createElement("samp"), { textContent: toCopy }));
    this.container.append(line);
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
