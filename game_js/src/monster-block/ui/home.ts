import { type Character, roster, tuning } from "#data";
import { cloneTemplate, find, setText, slotsOf } from "../../shared/ui/dom";
import { TileScroller } from "../../shared/ui/tile-scroller";
import { portraitOf } from "./portrait";
import type { GameTranslator } from "./text";

/** A larger roster gets smaller tiles. */
const MOST_LARGE_TILES = 3;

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
  /** The link lost its block or its score. */
  isDamaged: boolean;
  hasGhost: boolean;
  hasChallengeAside: boolean;
  hasLastResult: boolean;
}

export class HomeView {
  private readonly root = find("#home");
  private readonly write = slotsOf(this.root);
  private readonly tiles = roster.map((character) => ({ character, tile: tileOf(character) }));
  private readonly scroller: TileScroller;
  private arrangedFor = "";

  constructor(private readonly translator: GameTranslator) {
    const [frame, picker] = [find(".roster", this.root), find(".picker", this.root)];
    this.root.toggleAttribute("data-many", roster.length > MOST_LARGE_TILES);
    picker.append(...this.tiles.map(({ tile }) => tile));
    this.scroller = new TileScroller(frame, picker);
  }

  render(state: HomeState): void {
    const { translator, root } = this;
    this.write({
      tagline: translator.text("home.tagline", { seconds: tuning.round.seconds }),
      play: translator.text(state.starting ? "home.loading" : "home.play"),
      block: state.isToday
        ? translator.text("block.today")
        : translator.text("block.named", { block: state.block }),
      next: state.isToday
        ? translator.text("block.next", { time: clockTime(state.secondsToNextBlock) })
        : null,
      par: state.par === null ? "..." : translator.number(state.par),
      best: state.best === null ? null : translator.number(state.best),
      streak: state.streak ? translator.text("block.streak", { days: state.streak }) : null,
      beat: state.beat === null ? null : translator.number(state.beat),
      damaged: state.isDamaged ? translator.text("challenge.damaged") : null,
    });
    find('[data-action="play"]', root).setAttribute("aria-busy", String(state.starting));
    find('[data-action="today"]', root).hidden = state.isToday;
    find('[data-action="last"]', root).hidden = !state.hasLastResult;
    this.renderChallenge(state);
    this.renderTiles(state.monster);
  }

  arrangePicker(): void {
    this.scroller.arrange();
  }

  private renderChallenge({ beat, isDamaged, hasGhost, hasChallengeAside }: HomeState): void {
    const { root } = this;
    const card = find(".challenge", root);
    const hasCard = beat !== null || isDamaged;
    card.hidden = !hasCard;
    card.toggleAttribute("data-damaged", isDamaged);
    find('[data-action="ghost"]', card).hidden = !hasGhost;
    find('[data-action="return"]', root).hidden = hasCard || !hasChallengeAside;
    root.toggleAttribute("data-challenged", hasCard || hasChallengeAside);
  }

  private renderTiles(chosen: Character): void {
    const { translator } = this;
    for (const { character, tile } of this.tiles) {
      tile.setAttribute("aria-pressed", String(character === chosen));
      setText(find(".name", tile), translator.name(character));
    }
    if (this.arrangedFor !== translator.language) this.arrangePicker();
    this.arrangedFor = translator.language;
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
