import type { Character } from "#data";
import { cloneTemplate } from "../../shared/ui/dom";

/** A monster's picture, or a stock monster face when it has none or it fails to load. */
export function portraitOf({ preview }: Character): HTMLElement {
  const frame = cloneTemplate("portrait");
  if (preview) {
    const fallback = [...frame.children];
    const picture = Object.assign(new Image(), {
      alt: "",
      decoding: "async",
      fetchPriority: "low",
      src: preview,
    });
    picture.addEventListener("error", () => frame.replaceChildren(...fallback));
    frame.replaceChildren(picture);
  }
  return frame;
}
