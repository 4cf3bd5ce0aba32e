import type { Round } from "../sim";
import { find, slotsOf } from "./dom";
import type { PlainKey, Words } from "./text";

export interface ResultState {
  round: Round;
  bonus: number;
  title: PlainKey;
  par: number;
  best: number;
  isNewBest: boolean;
  beat: number | null;
}

export class ResultView {
  private readonly root = find("#result");
  private readonly write = slotsOf(this.root);

  constructor(private readonly words: Words) {}

  render({ round, bonus, title, par, best, isNewBest, beat }: ResultState): void {
    const { words } = this;
    this.write({
      ending: round.ending === "cleared" ? words.say("result.cleared", { bonus }) : words.say("result.time"),
      title: words.say(title),
      score: words.number(round.score),
      duel: beat === null ? null : this.duel(round.score - beat),
      demolished: `${round.demolished}/${round.buildings.length}`,
      combo: words.number(round.bestCombo),
      par: words.number(par),
      best: words.number(best),
    });
    find(".sticker", this.root).hidden = !isNewBest;
    find('[data-stat="par"]', this.root).title = words.say("block.par_help");
  }

  private duel(lead: number): string {
    if (lead === 0) return this.words.say("result.tied");
    return this.words.say(lead > 0 ? "result.won" : "result.lost", { margin: Math.abs(lead) });
  }
}
