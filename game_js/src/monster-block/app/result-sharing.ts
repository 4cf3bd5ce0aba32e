import { saveFile, shareLink } from "../../shared/share";
import type { Video } from "../../shared/video/recorder";
import { CARD_PORTRAIT, type Card, type CardDuel, makeCard } from "../sharing/card/card";
import { challengeLink } from "../sharing/links";
import { cityGrid } from "../sharing/summary";
import { type DuelState, isReply } from "../ui/result";
import type { ExportKind, SharingView } from "../ui/sharing";
import type { PlainKey } from "../ui/text";
import type { Services } from "./services";
import type { Session } from "./session";

/** The video runs on past the round's end, to see the last building fall. */
const OUTRO_MILLISECONDS = 1000;
/** Presses this close together are one wish to share or save. */
const REPEAT_MILLISECONDS = 1000;

interface SharedRound {
  session: Session;
  title: PlainKey;
  duel: DuelState | null;
}

/** A result's link, card and video. */
export class ResultSharing {
  /** A round from storage has none. */
  private video: Promise<Video | { kind: "gone" }> = Promise.resolve({ kind: "gone" });
  private endVideo = () => {};
  private card: { language: string; made: Promise<Card> } | null = null;
  private onShow: { kind: ExportKind; file: File } | null = null;
  private readonly lastPressed = new Map<string, number>();
  private preparing = false;
  private left = false;

  constructor(
    private readonly services: Services,
    private readonly view: SharingView,
    private readonly shared: SharedRound,
  ) {}

  keepVideo(): void {
    this.video = new Promise((resolve) => {
      const timer = setTimeout(() => this.endVideo(), OUTRO_MILLISECONDS);
      this.endVideo = () => {
        clearTimeout(timer);
        // From now on the recorder may be filming another round.
        this.endVideo = () => {};
        resolve(this.services.recorder.finish());
      };
    });
  }

  enter(): void {
    this.left = false;
    this.view.markVideo(true);
    this.video.then(({ kind }) => this.left || this.view.markVideo(kind === "ready"));
  }

  /** Whatever is still being prepared will no longer be shown. */
  leave(): void {
    this.left = true;
    this.endVideo();
    this.view.closeViewer();
    this.view.clearAnswer();
  }

  async share(): Promise<void> {
    if (this.isRepeat("share")) return;
    const { translator, analytics } = this.services;
    const { session } = this.shared;
    const { round } = session;
    const { url, hasGhost } = challengeLink({
      block: round.block,
      beat: round.score,
      ghost: session.encode(),
    });
    const outcome = await shareLink({
      title: translator.text("page.title"),
      text: `${this.message()}\n${cityGrid(round)}`,
      url,
    });
    if (outcome === "busy") return;
    analytics.track("share", { outcome, ghost: hasGhost });
    if (this.left) return;
    if (outcome === "cancelled") this.view.answer("share", outcome);
    else
      this.view.answer(
        "share",
        outcome,
        `share.${outcome}`,
        ...(hasGhost ? [] : ["share.no_ghost" as const]),
      );
    if (outcome === "manual") this.view.offerLink(url);
  }

  async viewCard(): Promise<void> {
    const card = await this.prepare("card", () => this.cardInThisLanguage().catch(() => null));
    if (card) this.showExport("card", card.file, card.dataUrl);
    else if (card === null) {
      this.card = null;
      this.view.answer("card", "failed", "share.card_failed");
    }
  }

  async viewVideo(): Promise<void> {
    const video = await this.prepare("video", () => this.video);
    // The recorder withdraws its own address when the next round starts.
    if (video?.kind === "ready") this.showExport("video", video.file, URL.createObjectURL(video.file));
    else if (video) {
      this.view.answer("video", video.kind, `share.video_${video.kind}`);
      this.services.analytics.track("export", { kind: "video", outcome: video.kind });
    }
  }

  async save(): Promise<void> {
    if (!this.onShow || this.isRepeat(`save ${this.onShow.kind}`)) return;
    const { kind, file } = this.onShow;
    const outcome = await saveFile(file);
    if (outcome === "busy") return;
    this.services.analytics.track("export", { kind, outcome });
    this.view.reportSave(outcome);
  }

  private message(): string {
    const { translator } = this.services;
    const { session, duel } = this.shared;
    const mine = session.round.score;
    if (isReply(duel)) return translator.text(`share.reply_${duel.outcome}`, { mine, theirs: duel.theirs });
    return translator.text("share.text", { monster: translator.name(session.monster), score: mine });
  }

  private isRepeat(action: string): boolean {
    const now = performance.now();
    const last = this.lastPressed.get(action) ?? Number.NEGATIVE_INFINITY;
    this.lastPressed.set(action, now);
    return now - last < REPEAT_MILLISECONDS;
  }

  /** Undefined when another is being prepared, or the player has moved on. */
  private async prepare<Made>(kind: ExportKind, make: () => Promise<Made>): Promise<Made | undefined> {
    if (this.preparing) return undefined;
    this.preparing = true;
    this.view.answer(kind, "", "share.preparing");
    const made = await make();
    this.preparing = false;
    if (this.left) return undefined;
    this.view.clearAnswer();
    return made;
  }

  private showExport(kind: ExportKind, file: File, address: string): void {
    this.onShow = { kind, file };
    this.view.view(kind, address, file);
  }

  private async cardInThisLanguage(): Promise<Card> {
    const { language } = this.services.translator;
    if (this.card?.language !== language) this.card = { language, made: this.drawCard() };
    return this.card.made;
  }

  private async drawCard(): Promise<Card> {
    const { renderer, translator } = this.services;
    const { session, title } = this.shared;
    const { round, monster } = session;
    return makeCard({
      portrait: await renderer.bestMoment({ ...CARD_PORTRAIT, monster, replay: () => session.replay() }),
      round,
      language: translator.language,
      duel: this.cardDuel(),
      texts: {
        game: translator.text("page.title"),
        title: translator.text(title),
        monster: translator.name(monster),
        score: translator.number(round.score),
        scoreLabel: translator.text("result.points"),
        demolishedLabel: translator.text("hud.demolished"),
        comboLabel: translator.text("result.best_combo"),
        block: translator.text("block.named", { block: round.block }),
        challenge: translator.text("share.dare"),
      },
    });
  }

  /** A race against oneself is no news to whoever sees the card. */
  private cardDuel(): CardDuel | undefined {
    const { translator } = this.services;
    const { duel } = this.shared;
    if (!duel || duel.outcome === "unknown" || duel.rival === "best") return undefined;
    const { outcome, margin } = duel;
    return {
      outcome,
      verdict:
        outcome === "tied"
          ? translator.text("share.verdict_tied")
          : translator.text(`share.verdict_${outcome}`, { margin }),
      you: translator.text("challenge.me"),
      rival: translator.text(`challenge.${duel.rival}`),
      rivalScore: translator.number(duel.theirs),
    };
  }
}
