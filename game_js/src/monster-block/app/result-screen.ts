import { tuning } from "#data";
import { type Advice, adviceOf } from "../sim";
import type { DuelState, ResultView } from "../ui/result";
import type { SharingView } from "../ui/sharing";
import { type Challenge, duelOf } from "./challenge";
import type { Par } from "./par";
import { ResultSharing } from "./result-sharing";
import type { Services } from "./services";
import type { Session } from "./session";
import { gradeOf } from "./titles";

export interface ResultViews {
  result: ResultView;
  sharing: SharingView;
}

/** A finished round's result. It outlives its screen, so that home can bring it back. */
export class ResultScreen {
  readonly sharing: ResultSharing;
  private readonly duel: DuelState | null;
  private readonly advice: Advice;
  private isNewBest = false;

  constructor(
    private readonly services: Services,
    private readonly views: ResultViews,
    readonly session: Session,
    private readonly par: Par,
  ) {
    const { round, challenge, attempt } = session;
    const duel = duelOf(round.score, challenge);
    const { title } = gradeOf(round.score, par.finish(), tuning.titles);
    this.duel = duel && { ...duel, rival: challenge.rival };
    this.advice = adviceOf(attempt);
    this.sharing = new ResultSharing(services, views.sharing, { session, title, duel: this.duel });
  }

  /** For a round that has ended this moment. */
  record(today: string): void {
    const { store, savedRounds, audio, analytics } = this.services;
    const { round, monster } = this.session;
    this.isNewBest = store.recordRound(round.block, round.score, today).isNewBest;
    savedRounds.keep(this.session);
    this.sharing.keepVideo();
    if (this.isNewBest) audio.play("best");
    const duel = this.duel?.rival === "friend" ? this.duel : null;
    analytics.track("round_result", {
      monster: monster.id,
      block: round.block,
      score: round.score,
      demolished: round.demolished,
      best_combo: round.bestCombo,
      ending: round.ending,
      beat_friend: duel && duel.outcome !== "unknown" ? duel.outcome === "won" : null,
    });
  }

  enter(): void {
    this.sharing.enter();
    this.render();
    this.services.screens.show("result");
  }

  leave(): void {
    this.views.result.settle();
    this.sharing.leave();
  }

  render(): void {
    const { store } = this.services;
    const { attempt, round, block } = this.session;
    const par = this.par.finish();
    this.views.result.render({
      ...gradeOf(round.score, par, tuning.titles),
      attempt,
      par,
      advice: this.advice,
      duel: this.duel,
      best: store.best(block) ?? round.score,
      isNewBest: this.isNewBest,
      hasBestGhost: this.bestChallenge() !== null,
    });
  }

  /** Null, with the reason on show, when there is no such ghost. */
  raceAgainst(rival: "best" | "bot"): Challenge | null {
    if (rival === "bot") return this.par.challenge(this.session.monster);
    const challenge = this.bestChallenge();
    if (!challenge) this.views.sharing.answer("race_best", "none", "result.no_best_ghost");
    return challenge;
  }

  /** A best may have outlived its ghost, and a lesser round must not race under its name. */
  private bestChallenge(): Challenge | null {
    const { store, savedRounds } = this.services;
    const { block } = this.session;
    const challenge = savedRounds.bestChallenge(block);
    return challenge && (challenge.beat ?? 0) >= (store.best(block) ?? 0) ? challenge : null;
  }
}
