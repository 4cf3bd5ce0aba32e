import type { PlainKey, Words } from "../../shared/text/translator";
import { find, slotsOf } from "../../shared/ui/dom";
import type { Round } from "../sim";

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

  constructor(private readonly words: Words) {}

  render(state: ResultState): void {
    const { round, bonus, title, stars, par, best, isNewBest } = state;
    const { words } = this;
    this.write({
      ending: round.ending === "cleared" ? words.say("result.cleared", { bonus }) : words.say("result.time"),
      title: words.say(title),
      score: words.number(round.score),
      duel: this.standing(state),
      demolished: `${round.demolished}/${round.buildings.length}`,
      combo: words.number(round.bestCombo),
      par: words.number(par),
      best: words.number(best),
    });
    this.lightStars(stars);
    find(".sticker", this.root).hidden = !isNewBest;
    find('[data-stat="par"]', this.root).title = words.say("block.par_help");
  }

  private lightStars(stars: number): void {
    const row = find(".stars", this.root);
    row.setAttribute("aria-label", this.words.say("result.stars", { stars, most: row.children.length }));
    for (const [index, star] of [...row.children].entries()) star.toggleAttribute("data-lit", index < stars);
  }

  /** Against the friend if there is one, and else against the next title. */
  private standing({ round, beat, toNextStar }: ResultState): string {
    if (beat === null) {
      return toNextStar
        ? this.words.say("result.next_star", { margin: toNextStar })
        : this.words.say("result.top");
    }
    const lead = round.score - beat;
    if (lead === 0) return this.words.say("result.tied");
    return this.words.say(lead > 0 ? "result.won" : "result.lost", { margin: Math.abs(lead) });
  }
}
