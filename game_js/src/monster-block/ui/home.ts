import { type Character, roster, tuning } from "#data";
import { cloneTemplate, find, setText, slotsOf } from "../../shared/ui/dom";
import { portraitOf } from "./portrait";
import type { GameTranslator } from "./text";

export interface HomeState {
  monster: Character;
  /** Play was pressed, and waits for the model. */
  starting: boolean;
  block: string;
  isToday: boolean;
  secondsToNextBlock: number;
  par: number | null;
  best: number | null;
  streak: number;
  beat: number | null;
  hasGhost: boolean;
}

export class HomeView {
  private readonly root = find("#home");
  private readonly write = slotsOf(this.root);
  private readonly tiles = roster.map((character) => ({ character, tile: tileOf(character) }));

  constructor(private readonly translator: GameTranslator) {
    find(".picker", this.root).append(...this.tiles.map(({ tile }) => tile));
  }

  render(state: HomeState): void {
    const { translator, root } = this;
    this.write({
      tagline: translator.text("home.tagline", { seconds: tuning.round.seconds }),
      play: translator.text(state.starting ? "home.loading" : "home.play"),
      block: state.isToday
        ? translator.text("block.today")
        : translator.text("block.named", { block: state.block }),
      next: translator.text("block.next", { time: clockTime(state.secondsToNextBlock) }),
      par: state.par === null ? "..." : translator.number(state.par),
      best: state.best === null ? null : translator.number(state.best),
      streak: state.streak ? translator.text("block.streak", { days: state.streak }) : null,
      beat: state.beat === null ? null : translator.number(state.beat),
    });
    find('[data-stat="par"]', root).title = translator.text("block.par_help");
    find('[data-action="play"]', root).setAttribute("aria-busy", String(state.starting));
    find('[data-action="today"]', root).hidden = state.isToday;
    find(".challenge", root).hidden = state.beat === null && !state.hasGhost;
    for (const { character, tile } of this.tiles) {
      tile.setAttribute("aria-pressed", String(character === state.monster));
      tile.title = translator.name(character);
      setText(find(".name", tile), tile.title);
    }
  }

  /** Scrolls the picker alone: scrollIntoView would also move a page that embeds the game. */
  revealChoice(): void {
    const picker = find(".picker", this.root);
    const { left, width } = find('[aria-pressed="true"]', picker).getBoundingClientRect();
    picker.scrollLeft += left - picker.getBoundingClientRect().left - (picker.clientWidth - width) / 2;
  }
}

function tileOf(character: Character): HTMLElement {
  const tile = cloneTemplate("monster-tile");
  tile.dataset.monster = character.id;
  tile.prepend(portraitOf(character));
  return tile;
}

function clockTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString().slice(11, 19);
}
