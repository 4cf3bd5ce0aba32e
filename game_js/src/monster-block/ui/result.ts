import { find, slotsOf } from "../../shared/ui/dom";
import type { Round } from "../sim";
import type { GameTranslator, PlainKey } from "./text";

export interface Grade {
  title: PlainKey;
  stars: number;
  /** In points; null at the top. */
  toNextStar: number | null;
}

export interface ResultState extends Grade {
  round: Round;
  bonus: number;
  par: number;
  best: number;
  isNewBest: boolean;
  beat: number | null;
}

export class ResultView {
  private readonly root = find("#result");
  private readonly write = slotsOf(this.root);

  constructor(private readonly translator: GameTranslator) {}

  render(state: ResultState): void {
    const { round, bonus, title, stars, par, best, isNewBest } = state;
    const { translator } = this;
    this.write({
      ending:
        round.ending === "cleared"
          ? translator.text("result.cleared", { bonus })
          : translator.text("result.time"),
      title: translator.text(title),
      score: translator.number(round.score),
      comparison: this.standing(state),
      demolished: `${round.demolished}/${round.buildings.length}`,
      combo: translator.number(round.bestCombo),
      par: translator.number(par),
      best: translator.number(best),
    });
    this.lightStars(stars);
    find(".badge", this.root).hidden = !isNewBest;
    find('[data-stat="par"]', this.root).title = translator.text("block.par_help");
  }

  private lightStars(stars: number): void {
    const row = find(".stars", this.root);
    row.setAttribute(
      "aria-label",
      this.translator.text("result.stars", { stars, most: row.children.length }),
    );
    for (const [index, star] of [...row.children].entries()) star.toggleAttribute("data-lit", index < stars);
  }

  /** Against the friend if there is one, and else against the next title. */
  private standing({ round, beat, toNextStar }: ResultState): string {
    if (beat === null) {
      return toNextStar
        ? this.translator.text("result.next_star", { margin: toNextStar })
        : this.translator.text("result.top");
    }
    const lead = round.score - beat;
    if (lead === 0) return this.translator.text("result.tied");
    return this.translator.text(lead > 0 ? "result.won" : "result.lost", { margin: Math.abs(lead) });
  }
}
