import type { Character } from "#data";
import { today } from "../../shared/calendar";
import type { Elapsed } from "../../shared/clock";
import type { Navigable } from "../../shared/ui/back-button";
import type { Direction } from "../../shared/ui/direction";
import type { Round } from "../sim";
import { HudView } from "../ui/hud";
import { type InputTarget, Router } from "../ui/input/router";
import { PauseView } from "../ui/pause";
import { ResultView } from "../ui/result";
import { SharingView } from "../ui/sharing";
import { openLink } from "./challenge";
import type { HomeScreen } from "./home-screen";
import { Par } from "./par";
import { ResultScreen, type ResultViews } from "./result-screen";
import { RoundScreen } from "./round-screen";
import type { Services } from "./services";
import { type Match, Session } from "./session";

/** How many presses of the browser's Back lead from each screen to home. */
const STEPS_FROM_HOME = { home: 0, paused: 1, result: 1, round: 2 };

/** Takes the player from screen to screen. A request that makes no sense on the present screen does nothing. */
export class Game implements InputTarget, Navigable {
  readonly router = new Router(this);
  /** The round that is played or paused, or whose result has followed it. */
  playing: RoundScreen | null = null;
  /** Called when the round's clock starts or resumes. */
  onClockStart = () => {};
  private lastResult: ResultScreen | null = null;
  private ghostMonster: Character | null = null;
  private readonly views: ResultViews & { hud: HudView; pause: PauseView };

  constructor(
    private readonly services: Services,
    readonly home: HomeScreen,
  ) {
    const { translator, screens, savedRounds } = services;
    this.views = {
      hud: new HudView(translator),
      pause: new PauseView(translator),
      result: new ResultView(translator),
      sharing: new SharingView(translator, screens),
    };
    home.hasLastResult = savedRounds.hasLast();
  }

  /** The result that is on show. */
  get result(): ResultScreen | null {
    return this.services.screens.screen === "result" ? this.lastResult : null;
  }

  get match(): Match {
    return this.session ?? this.home.match;
  }

  /** The round on show: at home, the untouched city. */
  get round(): Round {
    return this.session?.round ?? this.home.round;
  }

  get ghost(): Round | null {
    return this.playing?.ghost ?? null;
  }

  get stepsFromHome(): number {
    const { screen, overlay } = this.services.screens;
    return STEPS_FROM_HOME[screen] + (overlay && overlay !== "fault" ? 1 : 0);
  }

  private get session(): Session | undefined {
    return (this.result ?? this.playing)?.session;
  }

  inRound(): boolean {
    return this.services.screens.screen === "round";
  }

  isArriving(): boolean {
    return this.views.result.isArriving;
  }

  play(): void {
    if (this.services.screens.screen !== "home") return;
    this.home.monsterChoice.model.whenReady(() => this.startRound(this.home.match));
    this.home.render();
  }

  retry(): void {
    const { block, challenge } = this.match;
    const chosen = this.home.match;
    // The round just played may be the new best, and a result from storage has lost its rival's ghost.
    if (challenge.rival !== "friend") this.playAgain(this.result?.raceAgainst(challenge.rival) ?? challenge);
    else if (chosen.block === block && chosen.challenge.beat === challenge.beat)
      this.playAgain(chosen.challenge);
    else this.playAgain(challenge);
  }

  race(rival: "best" | "bot"): void {
    const challenge = this.result?.raceAgainst(rival);
    if (!challenge) return;
    this.services.store.prefer({ ghost: true });
    this.playAgain(challenge);
  }

  pause(): void {
    if (!this.inRound()) return;
    this.router.controls.clear();
    this.services.recorder.pause();
    this.services.screens.show("paused");
    this.refresh();
  }

  resume(): void {
    const { screens, recorder } = this.services;
    if (screens.screen !== "paused") return;
    recorder.resume();
    this.run();
  }

  /** Escape, which unlike the browser's Back never gives up a paused round. */
  back(): void {
    const { screen, overlay } = this.services.screens;
    if (screen === "paused" && !overlay) this.resume();
    else this.stepBack();
  }

  stepBack(): boolean {
    const { screens } = this.services;
    if (screens.overlay === "fault" || this.stepsFromHome === 0) return false;
    if (screens.overlay === "viewer") this.views.sharing.closeViewer();
    else if (screens.overlay) screens.close(screens.overlay);
    else if (this.inRound()) this.pause();
    else this.goHome();
    return true;
  }

  openAddress(): void {
    this.goHome();
    this.home.openLink(openLink(location.href));
    this.refresh();
  }

  goHome(): void {
    this.result?.leave();
    this.playing = null;
    this.services.recorder.discard();
    this.home.enter();
  }

  showLastResult(): void {
    const { screens, renderer } = this.services;
    const { model } = this.home.monsterChoice;
    if (screens.screen !== "home" || model.isAwaited) return;
    this.lastResult ??= this.restoreResult();
    if (!this.lastResult) return;
    const { monster, round } = this.lastResult.session;
    model.show(monster);
    renderer.showResult(round);
    this.lastResult.enter();
  }

  moveFocus(direction: Direction): void {
    this.services.screens.moveFocus(direction);
  }

  /** Call when the language, a preference or the match has changed. */
  refresh(): void {
    const { renderer, store, translator } = this.services;
    const { rival, replay } = this.match.challenge;
    const showsGhost = store.preferences().ghost;
    const ghostMonster = showsGhost && replay ? replay.monster : null;
    if (ghostMonster !== this.ghostMonster) renderer.showGhost(ghostMonster);
    this.ghostMonster = ghostMonster;
    renderer.labelGhost(translator.text(`challenge.${rival}`));
    if (this.playing) this.playing.showsGhost = showsGhost;
    this.views.pause.render(this.round, replay !== null);
    this.home.render();
    this.result?.render();
  }

  frame(elapsed: Elapsed): void {
    const { renderer, recorder, screens } = this.services;
    const { playing } = this;
    if (playing && this.inRound()) {
      playing.advance(elapsed);
      if (playing.session.round.ending) this.finish(playing.session);
    }
    const { round, ghost } = this;
    const isUnderWay = playing?.count === 0;
    renderer.draw({
      round,
      ghost,
      alpha: this.inRound() && isUnderWay ? elapsed.alpha : 1,
      seconds: screens.screen === "paused" ? 0 : elapsed.seconds,
    });
    if (isUnderWay) recorder.frame(round);
    if (this.inRound()) playing?.render();
  }

  private playAgain(challenge: Match["challenge"]): void {
    const { screens, analytics } = this.services;
    if (screens.screen !== "paused" && screens.screen !== "result") return;
    analytics.track("retry", { from: screens.screen });
    const { block, monster } = this.match;
    this.home.adopt(this.match);
    this.startRound({ block, monster, challenge });
  }

  private startRound(match: Match): void {
    this.result?.leave();
    this.playing = new RoundScreen(this.services, this.views.hud, this.router.controls, new Session(match));
    this.run();
    // A round that had to wait for its model may find the player gone.
    if (document.hidden || this.services.screens.overlay) this.pause();
  }

  private run(): void {
    this.router.controls.clear();
    for (const topic of ["link", "tripo"]) this.services.notices.withdraw(topic);
    this.services.screens.show("round");
    this.refresh();
    this.onClockStart();
    this.playing?.render();
  }

  private finish(session: Session): void {
    session.ghost?.finish();
    this.router.controls.clear();
    this.lastResult = new ResultScreen(this.services, this.views, session, this.home.par);
    this.lastResult.record(today());
    this.home.hasLastResult = true;
    this.lastResult.enter();
    this.views.result.arrive();
  }

  private restoreResult(): ResultScreen | null {
    const saved = this.services.savedRounds.last();
    if (!saved) return null;
    const { block } = saved.attempt.round;
    const par = block === this.home.round.block ? this.home.par : new Par(block, () => {});
    return new ResultScreen(this.services, this.views, new Session({ ...saved, block }, saved.attempt), par);
  }
}
