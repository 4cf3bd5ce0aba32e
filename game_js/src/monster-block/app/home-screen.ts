import { type Character, tuning } from "#data";
import { secondsToNextDay, today } from "../../shared/calendar";
import { createRound, type Round } from "../sim";
import { HomeView } from "../ui/home";
import type { BlockChoice } from "./block-choice";
import type { MonsterChoice } from "./monster-choice";
import { Par } from "./par";
import type { Services } from "./services";

/** Shows the chosen block and monster, and keeps the picture and its figures true as they change. */
export class HomeScreen {
  /** The untouched city. */
  round!: Round;
  par!: Par;
  private readonly view: HomeView;

  constructor(
    private readonly services: Services,
    readonly blockChoice: BlockChoice,
    readonly monsterChoice: MonsterChoice,
  ) {
    this.view = new HomeView(services.translator);
    this.showChoices();
    setInterval(() => services.screens.screen === "home" && this.refreshDate(), 1000);
  }

  enter(): void {
    this.services.screens.show("home");
    this.services.renderer.showHome(this.round);
    this.refreshDate();
    this.view.revealChoice();
  }

  chooseMonster(monster: Character): void {
    if (this.monsterChoice.choose(monster)) this.showChoices();
  }

  /** Null is the daily block. */
  chooseBlock(block: string | null): void {
    this.blockChoice.choose(block);
    this.showChoices();
  }

  render(): void {
    const { store } = this.services;
    const { block, challenge } = this.blockChoice;
    const { monster, model } = this.monsterChoice;
    this.view.render({
      monster,
      starting: model.isAwaited,
      block,
      isToday: block === today(),
      secondsToNextBlock: secondsToNextDay(new Date()),
      par: this.par.score,
      best: store.best(block),
      streak: store.streak(today()),
      beat: challenge.beat,
      hasGhost: challenge.replay !== null,
    });
  }

  private showChoices(): void {
    const { block } = this.blockChoice;
    const { monster } = this.monsterChoice;
    this.round = createRound(tuning, block, monster.footprint);
    this.par?.abandon();
    this.par = new Par(block, () => this.render());
    this.services.renderer.showHome(this.round);
    this.render();
  }

  private refreshDate(): void {
    if (this.blockChoice.isOutdated) this.chooseBlock(null);
    else this.render();
  }
}
