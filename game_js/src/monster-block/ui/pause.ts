import { roster } from "#data";
import { find } from "../../shared/ui/dom";
import { portraitOf } from "./portrait";

const THUMBNAILS = 3;

export function fillPauseCard(): void {
  find("#paused .thumbnails").append(...roster.slice(0, THUMBNAILS).map(portraitOf));
}
