import type { PlainKey, Words } from "../../shared/text/translator";
import { find } from "../../shared/ui/dom";
import type { Layers } from "../../shared/ui/screen-stack";

export type Keepsake = "card" | "video";

/** The result's sharing status and link field, and the viewer of the card and the video. */
export class SharingView {
  private readonly field = find<HTMLInputElement>("[data-share-field]");
  private readonly exhibit = find("#viewer .exhibit");

  constructor(
    private readonly words: Words,
    private readonly layers: Layers,
  ) {
    this.field.addEventListener("focus", () => this.field.select());
  }

  /** Tells what became of an action, in the result or in the viewer. No keys clears the line. */
  report(where: "result" | "viewer", outcome: string, ...keys: PlainKey[]): void {
    const status = find(`#${where} [data-share-status]`);
    status.dataset.outcome = outcome;
    const lines = keys.map((key) => {
      const line = document.createElement("span");
      this.words.assign(line, key);
      return line;
    });
    status.replaceChildren(...lines);
  }

  offerLink(url: string | null): void {
    this.field.value = url ?? "";
    this.field.hidden = url === null;
    if (url !== null) this.field.focus();
  }

  /** The button stays pressable without a video, to say why there is none. */
  markVideo(available: boolean): void {
    find('[data-action="video"]').toggleAttribute("data-unavailable", !available);
  }

  view(kind: Keepsake, address: string): void {
    const heading = `share.${kind}_heading` as const;
    const media =
      kind === "card"
        ? Object.assign(new Image(), { alt: this.words.say(heading) })
        : Object.assign(document.createElement("video"), {
            controls: true,
            playsInline: true,
            autoplay: true,
          });
    media.dataset[kind] = "";
    media.src = address;
    this.exhibit.replaceChildren(media);
    this.words.assign(find("#viewer-heading"), heading);
    this.report("viewer", "", "share.save_hint");
    this.layers.open("viewer");
  }

  closeViewer(): void {
    this.exhibit.querySelector("video")?.pause();
    this.exhibit.replaceChildren();
    this.layers.close("viewer");
  }
}
