import { tuning } from "#data";
import { today } from "../../shared/calendar";
import { saveFile, shareLink } from "../../shared/share";
import type { Video } from "../../shared/video/recorder";
import { CARD_PORTRAIT, type Card, makeCard } from "../sharing/card/card";
import { challengeLink } from "../sharing/links";
import { cityGrid } from "../sharing/summary";
import type { ResultState, ResultView } from "../ui/result";
import type { ExportKind, SharingView } from "../ui/sharing";
import type { Services } from "./services";
import type { Session } from "./session";
import { gradeOf } from "./titles";

/** The video runs on past the round's end, to see the last building fall. */
const OUTRO_MILLISECONDS = 1000;
/** Presses this close together are one wish to share or save. */
const REPEAT_MILLISECONDS = 1000;

export interface ResultViews {
  result: ResultView;
  sharing: SharingView;
}

/** A finished round's result screen, with its link, card and video. */
export class ResultScreen {
  private readonly result: ResultState;
  private readonly video: Promise<Video>;
  private card: { language: string; made: Promise<Card> } | null = null;
  private onShow: { kind: ExportKind; file: File } | null = null;
  private readonly lastPressed = new Map<string, number>();
  private preparing = false;
  private left = false;

  constructor(
    private readonly services: Services,
    private readonly views: ResultViews,
    private readonly session: Session,
    par: number,
  ) {
    const { round, bonus, challenge } = session;
    const { best, isNewBest } = services.store.recordRound(round.block, round.score, today());
    const grade = gradeOf(round.score, par, tuning.titles);
    this.result = { round, bonus, ...grade, par, best, isNewBest, beat: challenge.beat };
    this.video = this.finishVideo();
    this.announce();
  }

  render(): void {
    this.views.result.render(this.result);
  }

  /** Whatever is still being prepared will no longer be shown. */
  leave(): void {
    this.left = true;
    const { sharing } = this.views;
    sharing.closeViewer();
    sharing.report("result", "");
    sharing.offerLink(null);
    sharing.markVideo(true);
  }

  async share(): Promise<void> {
    if (this.isRepeat("share")) return;
    const { translator, analytics } = this.services;
    const { round, monster } = this.session;
    const { url, hasGhost } = challengeLink({
      block: round.block,
      beat: round.score,
      ghost: this.session.encode(),
    });
    const message = translator.text("share.text", { monster: translator.name(monster), score: round.score });
    const outcome = await shareLink({
      title: translator.text("page.title"),
      text: `${message}\n${cityGrid(round)}`,
      url,
    });
    if (outcome === "busy") return;
    analytics.track("share", { outcome, ghost: hasGhost });
    if (this.left) return;
    const { sharing } = this.views;
    if (outcome === "cancelled") sharing.report("result", outcome);
    else
      sharing.report("result", outcome, `share.${outcome}`, ...(hasGhost ? [] : ["share.no_ghost" as const]));
    sharing.offerLink(outcome === "manual" ? url : null);
  }

  async viewCard(): Promise<void> {
    const card = await this.prepare(() => this.cardInThisLanguage().catch(() => null));
    if (card) this.showExport("card", card.file, card.dataUrl);
    else if (card === null) {
      this.card = null;
      this.views.sharing.report("result", "failed", "share.card_failed");
    }
  }

  async viewVideo(): Promise<void> {
    const video = await this.prepare(() => this.video);
    if (video?.kind === "ready") this.showExport("video", video.file, video.url);
    else if (video) {
      this.views.sharing.report("result", video.kind, `share.video_${video.kind}`);
      this.services.analytics.track("export", { kind: "video", outcome: video.kind });
    }
  }

  async save(): Promise<void> {
    if (!this.onShow || this.isRepeat(`save ${this.onShow.kind}`)) return;
    const { kind, file } = this.onShow;
    const outcome = await saveFile(file);
    if (outcome === "busy") return;
    this.services.analytics.track("export", { kind, outcome });
    this.views.sharing.report(
      "viewer",
      outcome,
      outcome === "manual" ? "share.save_manual" : "share.save_hint",
    );
  }

  private announce(): void {
    const { audio, analytics } = this.services;
    const { round, beat, isNewBest } = this.result;
    if (isNewBest) audio.play("best");
    analytics.track("round_result", {
      monster: this.session.monster.id,
      block: round.block,
      score: round.score,
      demolished: round.demolished,
      best_combo: round.bestCombo,
      ending: round.ending,
      beat_friend: beat === null ? null : round.score > beat,
    });
  }

  private async finishVideo(): Promise<Video> {
    await new Promise((resolve) => setTimeout(resolve, OUTRO_MILLISECONDS));
    // By now the recorder may be filming the next round.
    if (this.left) return { kind: "empty" };
    const video = await this.services.recorder.finish();
    if (!this.left) this.views.sharing.markVideo(video.kind === "ready");
    return video;
  }

  private isRepeat(action: string): boolean {
    const now = performance.now();
    const last = this.lastPressed.get(action) ?? Number.NEGATIVE_INFINITY;
    this.lastPressed.set(action, now);
    return now - last < REPEAT_MILLISECONDS;
  }

  /** Undefined when another is being prepared, or the player has moved on. */
  private async prepare<Made>(make: () => Promise<Made>): Promise<Made | undefined> {
    if (this.preparing) return undefined;
    const { sharing } = this.views;
    this.preparing = true;
    sharing.offerLink(null);
    sharing.report("result", "", "share.preparing");
    const made = await make();
    this.preparing = false;
    if (this.left) return undefined;
    sharing.report("result", "");
    return made;
  }

  private showExport(kind: ExportKind, file: File, address: string): void {
    this.onShow = { kind, file };
    this.views.sharing.view(kind, address, file);
  }

  private async cardInThisLanguage(): Promise<Card> {
    const { language } = this.services.translator;
    if (this.card?.language !== language) this.card = { language, made: this.drawCard() };
    return this.card.made;
  }

  private drawCard(): Promise<Card> {
    const { renderer, translator } = this.services;
    const { round, title } = this.result;
    return makeCard({
      portrait: renderer.portrait(CARD_PORTRAIT.width, CARD_PORTRAIT.height),
      round,
      language: translator.language,
      texts: {
        game: translator.text("page.title"),
        title: translator.text(title),
        monster: translator.name(this.session.monster),
        score: translator.number(round.score),
        scoreLabel: translator.text("result.points"),
        demolishedLabel: translator.text("hud.demolished"),
        comboLabel: translator.text("result.best_combo"),
        block: translator.text("block.named", { block: round.block }),
        challenge: translator.text("share.dare"),
      },
    });
  }
}
