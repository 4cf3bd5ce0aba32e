import { type Character, tuning } from "#data";
import { secondsToNextDay, today } from "../../shared/calendar";
import { createRound, type Round } from "../sim";
import { HomeView } from "../ui/home";
import type { BlockChoice } from "./block-choice";
import { type Challenge, type OpenedLink, openPasted, showInAddress } from "./challenge";
import type { MonsterChoice } from "./monster-choice";
import { Par } from "./par";
import type { Services } from "./services";
import type { Match } from "./session";

/** Shows the chosen block and monster, and keeps the picture and its figures true as they change. */
export class HomeScreen {
  /** The untouched city. */
  round!: Round;
  par!: Par;
  hasLastResult = false;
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

  get match(): Match {
    const { block, challenge } = this.blockChoice;
    return { block, challenge, monster: this.monsterChoice.monster };
  }

  enter(): void {
    this.services.screens.show("home");
    this.monsterChoice.model.show(this.monsterChoice.monster);
    this.services.renderer.showHome(this.round);
    this.refreshDate();
    this.view.arrangePicker();
  }

  chooseMonster(monster: Character): void {
    if (this.monsterChoice.choose(monster)) this.showChoices();
  }

  /** Null is the daily block. */
  chooseBlock(block: string | null, challenge?: Challenge): void {
    this.blockChoice.choose(block, challenge);
    this.showChoices();
  }

  returnToChallenge(): void {
    const { setAside } = this.blockChoice;
    if (setAside) this.chooseBlock(setAside.block, setAside.challenge);
  }

  openLink(link: OpenedLink): void {
    this.blockChoice.open(link);
    this.showChoices();
  }

  /** Tells whether the text held a link. */
  openPasted(text: string): boolean {
    const link = openPasted(text);
    if (!link) return false;
    this.openLink(link);
    showInAddress(link.block, link.challenge);
    return true;
  }

  /** A retry of the last result may be for another block or monster than the ones chosen since. */
  adopt({ block, monster, challenge }: Match): void {
    if (monster !== this.monsterChoice.monster) this.chooseMonster(monster);
    if (block !== this.blockChoice.block)
      this.chooseBlock(block, challenge.rival === "friend" ? challenge : undefined);
  }

  render(): void {
    const { store } = this.services;
    const { block, challenge, isDamaged, setAside } = this.blockChoice;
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
      beat: isDamaged ? null : challenge.beat,
      isDamaged,
      hasGhost: challenge.replay !== null,
      hasChallengeAside: setAside !== null,
      hasLastResult: this.hasLastResult,
    });
  }

  private showChoices(): void {
    const { block, monster } = this.match;
    if (block !== this.round?.block) {
      this.par?.abandon();
      this.par = new Par(block, () => this.render());
    }
    this.round = createRound(tuning, block, monster.footprint);
    this.services.renderer.showHome(this.round);
    this.render();
  }

  private refreshDate(): void {
    if (this.blockChoice.isOutdated) this.chooseBlock(null);
    else this.render();
  }
}
