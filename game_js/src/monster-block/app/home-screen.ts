import { type Character, roster, site, tuning } from "#data";
import { secondsToNextBlock, utcDate } from "../../shared/calendar";
import type { ModelOutcome } from "../render/types";
import { createRound, normaliseBlock, type Round } from "../sim";
import { HomeView } from "../ui/home";
import { type Challenge, NO_CHALLENGE, readReplay } from "./challenge";
import { Par } from "./par";
import { editAddress, type Parameters } from "./parameters";
import type { Services } from "./services";

/** How long Play waits for a model before the round starts with a stand-in. */
const PATIENCE_MILLISECONDS = 8000;

/** The home screen, and the choices made there: which block, which monster, against whom. */
export class HomeScreen {
  block: string;
  monster: Character;
  challenge: Challenge;
  model: ModelOutcome | "loading" = "loading";
  /** The untouched city that the home screen shows. */
  round!: Round;
  par!: Par;
  private followsCalendar: boolean;
  private waiting: { start: () => void; timer: number } | null = null;
  private readonly view: HomeView;

  constructor(
    private readonly services: Services,
    parameters: Parameters,
  ) {
    const withId = (id: string | null) => roster.find((character) => character.id === id);
    this.block = normaliseBlock(parameters.block, today());
    this.challenge = { beat: parameters.beat, replay: readReplay(parameters.ghost, this.block, services) };
    this.followsCalendar = !parameters.block && parameters.beat === null && !this.challenge.replay;
    this.monster = withId(services.store.preferences().monster) ?? withId(site.defaultMonster) ?? roster[0];
    this.view = new HomeView(services.translator);
    this.loadModel();
    this.setUp();
    setInterval(() => services.screens.screen === "home" && this.keepTime(), 1000);
  }

  enter(): void {
    this.services.screens.show("home");
    this.services.renderer.showHome(this.round);
    this.keepTime();
    this.view.revealChoice();
  }

  chooseMonster(monster: Character): void {
    const failed = this.model === "static" || this.model === "procedural";
    // Choosing a monster that failed to load is how to try it again.
    if (monster === this.monster && !failed) return;
    const { store, audio, analytics } = this.services;
    this.monster = monster;
    store.prefer({ monster: monster.id });
    audio.play("select");
    analytics.track("character_select", { monster: monster.id });
    this.loadModel();
    this.setUp();
  }

  /** Null is the daily block. A friend's score and ghost belong to their block, so they are left behind. */
  chooseBlock(block: string | null): void {
    this.block = block ?? today();
    this.followsCalendar = block === null;
    this.challenge = NO_CHALLENGE;
    editAddress((url) => {
      url.hash = "";
      url.searchParams.delete("beat");
      if (block === null) url.searchParams.delete("block");
      else url.searchParams.set("block", block);
    });
    this.setUp();
  }

  /** Starts as soon as the chosen model is there, and once however often it is asked. */
  whenReady(start: () => void): void {
    if (this.model !== "loading") start();
    else
      this.waiting ??= { start, timer: window.setTimeout(() => this.losePatience(), PATIENCE_MILLISECONDS) };
    this.render();
  }

  render(): void {
    const { store } = this.services;
    this.view.render({
      monster: this.monster,
      starting: this.waiting !== null,
      block: this.block,
      isToday: this.block === today(),
      secondsToNextBlock: secondsToNextBlock(new Date()),
      par: this.par.score,
      best: store.best(this.block),
      streak: store.streak(today()),
      beat: this.challenge.beat,
      hasGhost: this.challenge.replay !== null,
    });
  }

  private setUp(): void {
    this.round = createRound(tuning, this.block, this.monster.footprint);
    this.par?.abandon();
    this.par = new Par(this.block, this.monster, () => this.render());
    this.services.renderer.showHome(this.round);
    this.render();
  }

  private keepTime(): void {
    if (this.followsCalendar && this.block !== today()) this.chooseBlock(null);
    else this.render();
  }

  private async loadModel(): Promise<void> {
    const { renderer, notices, translator } = this.services;
    const { monster } = this;
    this.model = "loading";
    notices.withdraw("model");
    const outcome = await renderer.showMonster(monster);
    if (outcome === "superseded") return;
    this.model = outcome;
    if (outcome === "animated") notices.withdraw("model");
    else
      notices.post("model", () =>
        translator.text(`fault.model_${outcome}`, { monster: translator.name(monster) }),
      );
    document.body.dataset.ready = "";
    this.stopWaiting();
  }

  private losePatience(): void {
    const { notices, translator } = this.services;
    notices.post("model", () =>
      translator.text("fault.model_slow", { monster: translator.name(this.monster) }),
    );
    this.stopWaiting();
  }

  private stopWaiting(): void {
    const { waiting } = this;
    this.waiting = null;
    clearTimeout(waiting?.timer);
    waiting?.start();
  }
}

export function today(): string {
  return utcDate(new Date());
}
