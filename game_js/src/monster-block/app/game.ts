import type { Character } from "#data";
import type { Elapsed } from "../../shared/clock";
import type { Direction } from "../../shared/ui/direction";
import { roundVideo } from "../sharing/video-frame";
import type { Round } from "../sim";
import { cuesOf } from "../sound/cues";
import { HudView } from "../ui/hud";
import { type InputTarget, Router } from "../ui/input/router";
import { ResultView } from "../ui/result";
import { SharingView } from "../ui/sharing";
import type { HomeScreen } from "./home-screen";
import { ResultScreen, type ResultViews } from "./result-screen";
import type { Services } from "./services";
import { Session } from "./session";

/** Takes the player from screen to screen. A request that makes no sense on the present screen does nothing. */
export class Game implements InputTarget {
  readonly router = new Router(this);
  session: Session | null = null;
  resultScreen: ResultScreen | null = null;
  /** Called when the round's clock starts or resumes. */
  onClockStart = () => {};
  private ghostMonster: Character | null = null;
  private readonly hud: HudView;
  private readonly views: ResultViews;

  constructor(
    private readonly services: Services,
    readonly home: HomeScreen,
  ) {
    const { translator, screens } = services;
    this.hud = new HudView(translator);
    this.views = { result: new ResultView(translator), sharing: new SharingView(translator, screens) };
  }

  /** The round on show: at home, the untouched city. */
  get round(): Round {
    return this.session?.round ?? this.home.round;
  }

  get ghost(): Round | null {
    return this.ghostMonster ? (this.session?.ghost?.round ?? null) : null;
  }

  inRound(): boolean {
    return this.services.screens.screen === "round";
  }

  play(): void {
    if (this.services.screens.screen !== "home") return;
    this.home.monsterChoice.model.whenReady(() => this.startRound());
    this.home.render();
  }

  retry(): void {
    const { screens, analytics } = this.services;
    if (screens.screen !== "paused" && screens.screen !== "result") return;
    analytics.track("retry", { from: screens.screen });
    this.startRound();
  }

  pause(): void {
    if (!this.inRound()) return;
    this.router.controls.clear();
    this.services.recorder.pause();
    this.services.screens.show("paused");
  }

  resume(): void {
    const { screens, recorder } = this.services;
    if (screens.screen !== "paused") return;
    recorder.resume();
    this.run();
  }

  back(): void {
    const { overlay } = this.services.screens;
    if (overlay === "viewer") this.views.sharing.closeViewer();
    else if (!overlay) this.resume();
  }

  goHome(): void {
    this.leaveResult();
    this.session = null;
    this.services.recorder.discard();
    this.home.enter();
  }

  moveFocus(direction: Direction): void {
    this.services.screens.moveFocus(direction);
  }

  showGhost(monster: Character | null): void {
    if (monster === this.ghostMonster) return;
    this.ghostMonster = monster;
    this.services.renderer.showGhost(monster);
  }

  frame({ tickEnds, seconds, alpha }: Elapsed): void {
    const { renderer, recorder, screens } = this.services;
    for (const end of tickEnds) if (this.session && this.inRound()) this.tick(this.session, end);
    const { round, ghost } = this;
    renderer.draw({
      round,
      ghost,
      alpha: this.inRound() ? alpha : 1,
      seconds: screens.screen === "paused" ? 0 : seconds,
    });
    if (this.session) recorder.frame(round);
    if (this.inRound()) this.renderHud();
  }

  private startRound(): void {
    const { renderer, recorder, audio, analytics, translator, screens } = this.services;
    const { block, challenge } = this.home.blockChoice;
    const { monster } = this.home.monsterChoice;
    this.leaveResult();
    this.session = new Session(block, monster, challenge);
    renderer.startRound(this.session.round);
    this.hud.start(this.session.round);
    recorder.start(
      roundVideo({
        language: translator.language,
        game: translator.text("page.title"),
        formatScore: (score) => translator.number(score),
      }),
    );
    audio.play("start");
    analytics.track("round_start", { monster: monster.id, block });
    this.run();
    // A round that had to wait for its model may find the player gone.
    if (document.hidden || screens.overlay) this.pause();
  }

  private run(): void {
    this.router.controls.clear();
    this.services.screens.show("round");
    this.renderHud();
    this.onClockStart();
  }

  private tick(session: Session, end: number): void {
    const { renderer, audio, analytics } = this.services;
    const { round } = session;
    const events = session.tick(this.router.controls.take(end));
    renderer.observe(round, events, this.ghost);
    this.hud.observe(round, events);
    audio.playCues(cuesOf(round, events));
    analytics.observe(round, events);
    if (round.ending) this.finish(session);
  }

  private finish(session: Session): void {
    session.ghost?.finish();
    this.router.controls.clear();
    this.resultScreen = new ResultScreen(this.services, this.views, session, this.home.par.finish());
    this.resultScreen.render();
    this.services.screens.show("result");
  }

  private leaveResult(): void {
    this.resultScreen?.leave();
    this.resultScreen = null;
  }

  private renderHud(): void {
    const { round, ghost, router } = this;
    this.hud.render({
      round,
      ghost,
      beat: this.home.blockChoice.challenge.beat,
      isHeld: (action) => router.controls.isHeld(action),
    });
  }
}
