import { roster } from "#data";
import { find, slotsOf } from "../../shared/ui/dom";
import type { Round } from "../sim";
import { figuresOf } from "./figures";
import { portraitOf } from "./portrait";
import type { GameTranslator } from "./text";

const THUMBNAILS = 3;

export class PauseView {
  private readonly root = find("#paused");
  private readonly write = slotsOf(this.root);

  constructor(private readonly translator: GameTranslator) {
    find(".thumbnails", this.root).append(...roster.slice(0, THUMBNAILS).map(portraitOf));
  }

  render(round: Round, hasGhost: boolean): void {
    this.write(figuresOf(round, this.translator));
    find('[data-action="ghost"]', this.root).hidden = !hasGhost;
  }
}
