import { showMedia } from "../../shared/show-media";
import { find } from "../../shared/ui/dom";
import type { Screens } from "./screens";
import type { GameTranslator, PlainKey } from "./text";

export type ExportKind = "card" | "video";

/** The result's sharing status and link field, and the viewer of the card and the video. */
export class SharingView {
  private readonly field = find<HTMLInputElement>("[data-share-field]");
  private readonly preview = find("#viewer .export-preview");

  constructor(
    private readonly translator: GameTranslator,
    private readonly screens: Screens,
  ) {
    this.field.addEventListener("focus", () => this.field.select());
  }

  /** Tells what became of an action, in the result or in the viewer. No keys clears the line. */
  report(where: "result" | "viewer", outcome: string, ...keys: PlainKey[]): void {
    const status = find(`#${where} [data-share-status]`);
    status.dataset.outcome = outcome;
    const lines = keys.map((key) => {
      const line = document.createElement("span");
      this.translator.assign(line, key);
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
    this.preview.replaceChildren(media);
    this.translator.assign(find("#viewer-heading"), heading);
    this.report("viewer", "", "share.save_hint");
    this.screens.open("viewer");
    showMedia(media, address, file).then((isShown) => {
      if (!isShown) this.report("viewer", "unshown", "share.no_preview");
    });
  }

  closeViewer(): void {
    this.preview.querySelector("video")?.pause();
    this.preview.replaceChildren();
    this.screens.close("viewer");
  }
}
