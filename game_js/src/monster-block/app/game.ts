import type { Character } from "#data";
import type { Elapsed } from "../../shared/clock";
import type { Round } from "../sim";
import { HudView } from "../ui/hud";
import type { Lean } from "../ui/input/actions";
import { type InputTarget, Router } from "../ui/input/router";
import { ResultView } from "../ui/result";
import { SharingView } from "../ui/sharing";
import type { Lobby } from "./home-screen";
import { Finale, type FinaleViews } from "./result-screen";
import type { Services } from "./services";
import { Session } from "./session";

/** Takes the player from screen to screen. A request that makes no sense on the present screen does nothing. */
export class Game implements InputTarget {
  readonly router = new Router(this);
  session: Session | null = null;
  finale: Finale | null = null;
  /** Called when the round's clock starts or resumes. */
  onClockStart = () => {};
  private ghostMonster: Character | null = null;
  private readonly hud: HudView;
  private readonly views: FinaleViews;

  constructor(
    private readonly services: Services,
    readonly lobby: Lobby,
  ) {
    const { words, layers } = services;
    this.hud = new HudView(words);
    this.views = { result: new ResultView(words), sharing: new SharingView(words, layers) };
  }

  /** The round on show: at home, the untouched city. */
  get round(): Round {
    return this.session?.round ?? this.lobby.round;
  }

  get ghost(): Round | null {
    return this.ghostMonster ? (this.session?.ghost?.round ?? null) : null;
  }

  inRound(): boolean {
    return this.services.layers.screen === "round";
  }

  play(): void {
    if (this.services.layers.screen === "home") this.lobby.whenReady(() => this.startRound());
  }

  retry(): void {
    const { layers, analytics } = this.services;
    if (layers.screen !== "paused" && layers.screen !== "result") return;
    analytics.track("retry", { from: layers.screen });
    this.startRound();
  }

  pause(): void {
    if (!this.inRound()) return;
    this.router.controls.clear();
    this.services.recorder.pause();
    this.services.layers.show("paused");
  }

  resume(): void {
    const { layers, recorder } = this.services;
    if (layers.screen !== "paused") return;
    recorder.resume();
    this.run();
  }

  back(): void {
    const { overlay } = this.services.layers;
    if (overlay === "viewer") this.views.sharing.closeViewer();
    else if (!overlay) this.resume();
  }

  goHome(): void {
    this.leaveResult();
    this.session = null;
    this.services.recorder.discard();
    this.lobby.enter();
  }

  moveFocus(direction: Lean): void {
    this.services.layers.moveFocus(direction);
  }

  showGhost(monster: Character | null): void {
    if (monster === this.ghostMonster) return;
    this.ghostMonster = monster;
    this.services.stage.showGhost(monster);
  }

  frame({ tickEnds, seconds, alpha }: Elapsed): void {
    const { stage, recorder, layers } = this.services;
    for (const end of tickEnds) if (this.session && this.inRound()) this.tick(this.session, end);
    const { round, ghost } = this;
    stage.draw({
      round,
      ghost,
      alpha: this.inRound() ? alpha : 1,
      seconds: layers.screen === "paused" ? 0 : seconds,
    });
    if (this.session) recorder.frame(round);
    if (this.inRound()) this.renderHud();
  }

  private startRound(): void {
    const { stage, recorder, audio, analytics, words, layers } = this.services;
    const { block, monster, challenge } = this.lobby;
    this.leaveResult();
    this.session = new Session(block, monster, challenge);
    stage.startRound(this.session.round);
    this.hud.start(this.session.round);
    recorder.start({
      language: words.language,
      game: words.say("page.title"),
      formatScore: (score) => words.number(score),
    });
    audio.play("start");
    analytics.track("round_start", { monster: monster.id, block });
    this.run();
    // A round that had to wait for its model may find the player gone.
    if (document.hidden || layers.overlay) this.pause();
  }

  private run(): void {
    this.router.controls.clear();
    this.services.layers.show("round");
    this.renderHud();
    this.onClockStart();
  }

  private tick(session: Session, end: number): void {
    const { stage, audio, analytics } = this.services;
    const { round } = session;
    const events = session.tick(this.router.controls.take(end));
    stage.observe(round, events, this.ghost);
    for (const observer of [this.hud, audio, analytics]) observer.observe(round, events);
    if (round.ending) this.finish(session);
  }

  private finish(session: Session): void {
    session.ghost?.finish();
    this.router.controls.clear();
    this.finale = new Finale(this.services, this.views, session, this.lobby.par.finish());
    this.finale.render();
    this.services.layers.show("result");
  }

  private leaveResult(): void {
    this.finale?.leave();
    this.finale = null;
  }

  private renderHud(): void {
    const { round, ghost, router } = this;
    this.hud.render({
      round,
      ghost,
      beat: this.lobby.challenge.beat,
      isHeld: (action) => router.controls.isHeld(action),
    });
  }
}
