import { tuning } from "#data/wizard-battle";
import { lessonTitle } from "../lessons/lesson";
import type { Sentence } from "../lessons/sentence";
import { Battle } from "../rules/battle";
import { standingOf } from "../rules/standing";
import { troublesOf } from "../rules/summary";
import type { Action, BattleState, Team } from "../rules/types";
import { memberFor } from "../stage/cast";
import { BattleView } from "../ui/battle-view";
import { pauseDialog, questionDialog, type Topic } from "../ui/dialogs";
import { resultView } from "../ui/result-view";
import { Announcer } from "./announcer";
import { ranksOf } from "./leaderboard";
import type { Services } from "./services";
import type { Match } from "./stores";

const MOST_OUTCOMES = 2000;

export interface Endings {
  again(review?: Sentence[]): void;
  exit(): void;
}

/** One battle on screen, from its first turn to its result. */
export class Fight {
  readonly battle: Battle;
  private readonly view: BattleView;
  private readonly announcer: Announcer;
  private readonly names: Record<Team, string>;
  private readonly bossName: string;
  private savedSecond = 0;
  private cancelQuestion: (() => void) | undefined;
  /** True until the end of a wait has been shown, so that each turn is announced once. */
  private isWaiting: boolean;

  constructor(
    private readonly services: Services,
    private readonly match: Match,
    state: BattleState,
    private readonly endings: Endings,
  ) {
    const { kit, time, soundButton } = services;
    const { settings } = match;
    this.battle = new Battle(tuning, state, time.now);
    this.isWaiting = state.wait !== null;
    this.names = { red: settings.redName, blue: settings.blueName };
    this.bossName = kit.text.name(memberFor("boss", settings.boss));
    this.announcer = new Announcer(services, settings.readAloud, () => this.show());
    this.view = new BattleView(kit, this.battle, {
      names: this.names,
      bossName: this.bossName,
      pinyin: settings.pinyin,
      soundButton: soundButton(),
      act: (action) => this.act(action),
      exit: () => this.askToExit(),
    });
    void kit.tools.prepare(state.hands.flat(), settings.pinyin).then(() => this.fit());
  }

  begin(): void {
    const { state } = this.battle;
    this.save();
    this.show();
    if (!state.wait && !standingOf(state).winner) this.announcer.nextTurn(state);
  }

  fit(): void {
    this.view.book.fitAll();
  }

  /** On every frame. */
  catchUp(): void {
    this.battle.catchUp();
    this.noteEndOfWait();
    if (Math.floor(this.battle.state.turn.seconds) !== this.savedSecond) this.save();
    this.view.showClock();
  }

  save(): void {
    this.savedSecond = Math.floor(this.battle.state.turn.seconds);
    this.services.stores.battle.save(this.battle.state);
  }

  /** Tells whether the key was the game's. */
  key(key: string, isOnButton: boolean): boolean {
    const { state } = this.battle;
    if (key === "Escape") {
      if (this.cancelQuestion) this.cancelQuestion();
      else this.act({ type: state.paused ? "resume" : "pause" });
      return true;
    }
    const { hand, winner } = standingOf(state);
    const isButtons = isOnButton && (key === " " || key === "Enter") && !this.view.typing.isUnderWay;
    if (winner || state.paused || isButtons) return false;
    const actions = this.view.typing.actionsFor(key, hand[state.turn.card ?? -1], state.turn);
    if (!actions) return false;
    this.services.host.root.focus({ preventScroll: true });
    this.show();
    for (const action of actions) this.act(action);
    return true;
  }

  private noteEndOfWait(): void {
    if (!this.isWaiting || this.battle.state.wait) return;
    this.isWaiting = false;
    this.save();
    this.show();
    this.announcer.nextTurn(this.battle.state);
  }

  private act(action: Action): void {
    this.catchUp();
    const before = this.battle.state;
    if (!this.battle.act(action)) return;
    const after = this.battle.state;
    this.isWaiting ||= after.wait !== null;
    this.view.typing.clear();
    this.save();
    if (after.played !== before.played) this.record();
    this.announcer.action(action, before, after);
    this.show();
  }

  /** A battle counts once however often its end is shown, and not at all if that is undone. */
  private record(): void {
    const { leaderboard } = this.services.stores;
    const { seed } = this.match;
    const { winner, damage } = standingOf(this.battle.state);
    const { outcomes } = leaderboard.load();
    const others = outcomes.filter((outcome) => outcome.seed !== seed);
    const own = winner && !this.match.isReview ? [{ seed, names: this.names, damage }] : [];
    if (own.length > 0 || others.length < outcomes.length)
      leaderboard.save({ outcomes: [...others, ...own].slice(-MOST_OUTCOMES) });
  }

  private show(): void {
    const { shell, stage, kit, soundButton } = this.services;
    const { state } = this.battle;
    const { winner, team, bossHealth } = standingOf(state);
    const isOver = winner !== null && !state.wait;
    if (!stage.isSpellInFlight) {
      const health = bossHealth / state.fullHealth;
      stage.show({ team: winner || state.wait ? null : team, health, winner: isOver ? winner : null });
    }
    this.cancelQuestion = undefined;
    shell.show(
      isOver ? "result" : state.paused ? "paused" : "battle",
      isOver ? this.result() : this.view.element,
    );
    if (!isOver) this.view.show(stage.isSpellInFlight);
    const act = (action: Action) => this.act(action);
    const exit = () => this.askToExit();
    shell.showDialog(state.paused ? pauseDialog(kit.text, this.battle, act, exit, soundButton()) : undefined);
  }

  private result(): HTMLElement {
    const { kit, stores, host, soundButton } = this.services;
    const { state } = this.battle;
    return resultView(kit, {
      state,
      names: this.names,
      bossName: this.bossName,
      lessonTitle: lessonTitle(this.match.lesson, kit.text.language),
      pinyin: this.match.settings.pinyin,
      ranks: ranksOf(stores.leaderboard.load().outcomes),
      soundButton: soundButton(),
      again: () => this.endings.again(),
      review: () => this.endings.again(troublesOf(state).map(({ sentence }) => sentence)),
      undo: () => this.act({ type: "undo" }),
      exit: () => this.askToExit(),
      print: host.print,
      clearRanks: () =>
        this.ask("clear", (yes) => {
          if (yes) stores.leaderboard.save({ outcomes: [] });
          this.show();
        }),
    });
  }

  private askToExit(): void {
    const { paused, wait } = this.battle.state;
    // The last spell's result is about to take the screen.
    if (wait && standingOf(this.battle.state).winner) return;
    this.act({ type: "pause" });
    this.ask("exit", (yes) => {
      if (yes) return this.endings.exit();
      if (!paused) this.act({ type: "resume" });
      this.show();
    });
  }

  private ask(topic: Topic, answer: (yes: boolean) => void): void {
    this.cancelQuestion = () => answer(false);
    this.services.shell.showDialog(questionDialog(this.services.kit.text, topic, answer));
  }
}
