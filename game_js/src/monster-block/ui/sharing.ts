import type { FileOutcome } from "../../shared/share";
import { showMedia } from "../../shared/show-media";
import { find } from "../../shared/ui/dom";
import type { Screens } from "./screens";
import type { GameTranslator, PlainKey } from "./text";

export type ExportKind = "card" | "video";

/** How long an answer stays, unless it holds a link to copy. */
const ANSWER_MILLISECONDS = 6000;

/** The answers to the result's buttons, and the viewer of the card and the video. */
export class SharingView {
  private readonly bubble = find("#result .answer");
  private readonly field = find<HTMLInputElement>("[data-share-field]");
  private readonly preview = find("#viewer .export-preview");
  private answered: HTMLElement | null = null;
  private timer = 0;
  private address = "";

  constructor(
    private readonly translator: GameTranslator,
    private readonly screens: Screens,
  ) {
    this.field.addEventListener("focus", () => this.field.select());
    // It lies over other buttons, so it makes way as soon as the player moves on.
    find("#result").addEventListener("pointerdown", ({ target }) => {
      if (target !== this.field && !this.answered?.contains(target as Node)) this.clearAnswer();
    });
    addEventListener("resize", () => this.aimBubble());
  }

  /** Tells what became of a press, by its button. */
  answer(action: ExportKind | "share" | "race_best", outcome: string, ...keys: PlainKey[]): void {
    this.clearAnswer();
    this.report("result", outcome, ...keys);
    if (!keys.length) return;
    this.answered = find(`#result [data-action="${action}"]`);
    this.bubble.toggleAttribute("data-shown", true);
    this.aimBubble();
    if (outcome) this.timer = window.setTimeout(() => this.clearAnswer(outcome), ANSWER_MILLISECONDS);
  }

  clearAnswer(outcome = ""): void {
    clearTimeout(this.timer);
    this.report("result", outcome);
    this.answered = null;
    this.bubble.toggleAttribute("data-shown", false);
    this.field.hidden = true;
  }

  offerLink(url: string): void {
    clearTimeout(this.timer);
    this.field.value = url;
    this.field.hidden = false;
    this.field.focus();
  }

  reportSave(outcome: FileOutcome | ""): void {
    const hint = matchMedia("(pointer: coarse)").matches ? "share.save_hint_touch" : "share.save_hint";
    this.report("viewer", outcome, outcome === "manual" ? "share.save_manual" : hint);
  }

  /** The button stays pressable without a video, to say why there is none. */
  markVideo(available: boolean): void {
    find('[data-action="video"]').toggleAttribute("data-unavailable", !available);
  }

  view(kind: ExportKind, address: string, file: File): void {
    const heading = `share.${kind}_heading` as const;
    const media =
      kind === "card"
        ? Object.assign(new Image(), { alt: this.translator.text(heading) })
        : Object.assign(document.createElement("video"), {
            controls: true,
            playsInline: true,
            autoplay: true,
          });
    media.dataset[kind] = "";
    this.address = address;
    this.preview.replaceChildren(media);
    this.translator.assign(find("#viewer-heading"), heading);
    this.reportSave("");
    this.screens.open("viewer");
    showMedia(media, address, file).then((isShown) => {
      if (!isShown) this.report("viewer", "unshown", "share.no_preview");
    });
  }

  closeViewer(): void {
    this.preview.querySelector("video")?.pause();
    this.preview.replaceChildren();
    URL.revokeObjectURL(this.address);
    this.screens.close("viewer");
  }

  private report(where: "result" | "viewer", outcome: string, ...keys: PlainKey[]): void {
    const status = find(`#${where} [data-share-status]`);
    status.dataset.outcome = outcome;
    const lines = keys.map((key) => {
      const line = document.createElement("span");
      this.translator.assign(line, key);
      return line;
    });
    status.replaceChildren(...lines);
  }

  private aimBubble(): void {
    if (!this.answered) return;
    const { offsetTop, offsetLeft, offsetWidth } = this.answered;
    this.bubble.style.setProperty("--above", `${offsetTop}px`);
    this.bubble.style.setProperty("--tail", `${offsetLeft + offsetWidth / 2}px`);
  }
}
