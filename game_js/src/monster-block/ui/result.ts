import { find, findAll, slotsOf } from "../../shared/ui/dom";
import type { Advice, Attempt, Points } from "../sim";
import { figuresOf } from "./figures";
import type { GameTranslator, PlainKey } from "./text";

/** A little longer than the style sheet takes to bring the panel in. */
const ARRIVAL_MILLISECONDS = 900;

export interface Grade {
  title: PlainKey;
  stars: number;
  /** In points; null at the top. */
  toNextStar: number | null;
}

export interface DuelState {
  rival: "friend" | "best" | "bot";
  outcome: "won" | "lost" | "tied" | "unknown";
  theirs: number;
  margin: number;
  /** False when only the link vouches for their score. */
  checked: boolean;
}

export interface ResultState extends Grade {
  attempt: Attempt;
  advice: Advice;
  par: number;
  best: number;
  isNewBest: boolean;
  hasBestGhost: boolean;
  duel: DuelState | null;
}

export class ResultView {
  private readonly root = find("#result");
  private readonly summary = find(".summary", this.root);
  private readonly write = slotsOf(this.root);
  private arrival = 0;

  constructor(private readonly translator: GameTranslator) {
    // Tab plays no part in a round, so whoever presses it is already waiting for the result.
    addEventListener("keydown", ({ key }) => key === "Tab" && this.settle());
  }

  /** It is not yet in full view, and takes no input. */
  get isArriving(): boolean {
    return this.root.hasAttribute("data-arriving");
  }

  arrive(): void {
    this.settle();
    this.root.toggleAttribute("data-arriving", true);
    // The animation starts with the next frame, which a slow device may be long in drawing.
    requestAnimationFrame(() => {
      this.arrival = window.setTimeout(() => this.settle(), ARRIVAL_MILLISECONDS);
    });
  }

  settle(): void {
    clearTimeout(this.arrival);
    this.root.toggleAttribute("data-arriving", false);
  }

  render(state: ResultState): void {
    const { attempt, advice, title, stars, par, best, isNewBest } = state;
    const { round, clearSeconds } = attempt;
    const { translator } = this;
    const { score, demolished } = figuresOf(round, translator);
    this.write({
      score,
      demolished,
      ending:
        clearSeconds === null
          ? translator.text("result.time")
          : translator.text("result.cleared", { bonus: attempt.points.clear }),
      clear_time:
        clearSeconds === null
          ? null
          : translator.text("result.clear_time", { seconds: Math.round(clearSeconds * 10) / 10 }),
      title: translator.text(title),
      comparison: this.standing(state),
      combo: translator.number(round.bestCombo),
      par: translator.number(par),
      best: translator.number(best),
      advice: translator.text(`advice.${advice.kind}`, { points: advice.points, count: advice.count }),
    });
    this.lightStars(stars);
    this.renderDuel(state.duel);
    this.renderPoints(attempt.points);
    this.summary.toggleAttribute("data-new-best", isNewBest);
    find(".badge", this.root).hidden = !isNewBest;
    find('[data-action="race_best"]', this.root).toggleAttribute("data-unavailable", !state.hasBestGhost);
    find('[data-action="race_bot"]', this.root).title = translator.text("block.par_help");
  }

  private lightStars(stars: number): void {
    const row = find(".stars", this.root);
    row.setAttribute(
      "aria-label",
      this.translator.text("result.stars", { stars, most: row.children.length }),
    );
    for (const [index, star] of [...row.children].entries()) star.toggleAttribute("data-lit", index < stars);
  }

  private renderDuel(duel: DuelState | null): void {
    const { translator, summary, root } = this;
    this.write({
      you: duel && translator.text("challenge.you"),
      versus: duel && translator.text("result.versus"),
      rival: duel && translator.text(duel.checked ? `challenge.${duel.rival}` : "challenge.by_link"),
      rival_score: duel && (duel.outcome === "unknown" ? "?" : translator.number(duel.theirs)),
    });
    find(".theirs", root).hidden = !duel;
    if (duel) summary.dataset.duel = duel.outcome;
    else delete summary.dataset.duel;
    const label = find('[data-action="share"] span', root);
    translator.assign(label, isReply(duel) ? "share.reply" : "share.challenge");
  }

  private renderPoints(points: Points): void {
    const breakdown = find(".breakdown", this.root);
    breakdown.hidden = !Object.values(points).some(Boolean);
    for (const share of findAll("[data-share]", breakdown)) {
      const source = share.dataset.share as keyof Points;
      share.hidden = !points[source];
      share.style.flexGrow = String(points[source]);
      this.write({ [`points_${source}`]: points[source] ? this.translator.number(points[source]) : null });
    }
  }

  /** Against the rival if there is one, and else against the next title. */
  private standing({ duel, toNextStar }: ResultState): string {
    const { translator } = this;
    if (!duel) {
      return toNextStar
        ? translator.text("result.next_star", { margin: toNextStar })
        : translator.text("result.top");
    }
    const { rival, outcome, margin } = duel;
    if (outcome === "unknown") return translator.text("result.unknown");
    const against = rival === "friend" ? "" : (`_${rival}` as const);
    return outcome === "tied"
      ? translator.text(`result.tied${against}`)
      : translator.text(`result.${outcome}${against}`, { margin });
  }
}

/** Whether a share answers a friend's challenge. */
export function isReply<Duel extends DuelState>(
  duel: Duel | null,
): duel is Duel & { outcome: "won" | "lost" | "tied" } {
  return duel?.rival === "friend" && duel.outcome !== "unknown";
}
