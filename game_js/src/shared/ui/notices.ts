import { find } from "./dom";

const NOTICE_MILLISECONDS = 7000;

/** Short messages over any screen, one for each topic. */
export class Notices {
  private readonly board = find("#notices");
  private readonly posted = new Map<string, { line: HTMLElement; words: () => string; timer: number }>();

  /** `words` is asked again if the language changes. A notice with text to copy stays longer. */
  post(topic: string, words: () => string, toCopy?: string): void {
    this.withdraw(topic);
    const line = document.createElement("p");
    line.dataset.notice = topic;
    line.append(words());
    if (toCopy) line.append(Object.assign(document.createElement("samp"), { textContent: toCopy }));
    this.board.append(line);
    const timer = window.setTimeout(() => this.withdraw(topic), NOTICE_MILLISECONDS * (toCopy ? 3 : 1));
    this.posted.set(topic, { line, words, timer });
  }

  withdraw(topic: string): void {
    const notice = this.posted.get(topic);
    clearTimeout(notice?.timer);
    notice?.line.remove();
    this.posted.delete(topic);
  }

  translate(): void {
    for (const { line, words } of this.posted.values()) line.firstChild?.replaceWith(words());
  }
}
