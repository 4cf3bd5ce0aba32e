import type { Elapsed } from "../../shared/clock";
import { roundVideo } from "../sharing/video-frame";
import type { Round } from "../sim";
import { cuesOf } from "../sound/cues";
import type { HudView } from "../ui/hud";
import type { Controls } from "../ui/input/controls";
import { Coach } from "./coach";
import type { Services } from "./services";
import type { Session } from "./session";

const COUNT_FROM = 3;
const BEAT_SECONDS = 0.6;

/** One round on screen: its countdown, its ticks, and all that follows them. */
export class RoundScreen {
  showsGhost = true;
  private secondsToStart = COUNT_FROM * BEAT_SECONDS;
  private soundedCount: number | null = null;
  private readonly coach: Coach;

  constructor(
    private readonly services: Services,
    private readonly hud: HudView,
    private readonly controls: Controls,
    readonly session: Session,
  ) {
    const { renderer, analytics, store } = services;
    this.coach = new Coach(store, session.round);
    renderer.startRound(session.round);
    hud.start(session.round);
    this.startVideo();
    analytics.track("round_start", { monster: session.monster.id, block: session.block });
  }

  /** What the countdown shows, or 0 once the round is under way. */
  get count(): number {
    return Math.max(0, Math.ceil(this.secondsToStart / BEAT_SECONDS - 1e-6));
  }

  /** Null when the player has switched it off. */
  get ghost(): Round | null {
    return this.showsGhost ? (this.session.ghost?.round ?? null) : null;
  }

  skipCountdown(): void {
    this.secondsToStart = 0;
  }

  advance({ tickEnds, seconds }: Elapsed): void {
    if (this.count !== this.soundedCount) this.services.audio.play(this.count ? "second" : "start");
    this.soundedCount = this.count;
    if (this.count) {
      this.secondsToStart -= seconds;
      // A tap is spent on nothing, and whatever is still held carries into the round.
      for (const end of tickEnds) this.controls.take(end);
    } else for (const end of tickEnds) if (!this.session.round.ending) this.tick(end);
  }

  render(): void {
    const { round, challenge } = this.session;
    this.hud.render({
      round,
      count: this.count,
      lesson: this.coach.lesson,
      ghost: this.ghost,
      rival: challenge.rival,
      beat: challenge.trust === "doubtful" ? null : challenge.beat,
      isHeld: (action) => this.controls.isHeld(action),
    });
  }

  private tick(end: number): void {
    const { renderer, audio, analytics } = this.services;
    const { round } = this.session;
    const events = this.session.tick(this.controls.take(end));
    renderer.observe(round, events, this.ghost);
    this.hud.observe(round, events);
    this.coach.observe(round, events);
    audio.playCues(cuesOf(round, events));
    analytics.observe(round, events);
  }

  private startVideo(): void {
    const { recorder, translator } = this.services;
    const { ghost, challenge } = this.session;
    const label = translator.text(`challenge.${challenge.rival}`);
    recorder.start(
      roundVideo({
        language: translator.language,
        game: translator.text("page.title"),
        formatScore: (score) => translator.number(score),
        rival: ghost ? { label, score: () => ghost.round.score } : undefined,
      }),
    );
  }
}
