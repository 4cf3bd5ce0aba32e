import { lessonAssets, tuning } from "#data/wizard-battle";
import { createSoundPlayer } from "../../shared/sound/player";
import type { Lesson } from "../lessons/lesson";
import type { Sentence } from "../lessons/sentence";
import { lessonTools } from "../lessons/tools";
import { newBattle } from "../rules/setup";
import { standingOf } from "../rules/standing";
import type { BattleState } from "../rules/types";
import { RECIPES } from "../sound/recipes";
import { Speech } from "../sound/speech";
import { memberFor } from "../stage/cast";
import { Stage } from "../stage/stage";
import { Text } from "../text";
import { el, withAttributes } from "../ui/elements";
import { homeView } from "../ui/home-view";
import { icon } from "../ui/icons";
import { button } from "../ui/presses";
import { Fight } from "./fight";
import type { Host } from "./host";
import type { Services } from "./services";
import { type Settings, settingsFrom } from "./settings";
import { Shell } from "./shell";
import { type Match, openStores } from "./stores";
import { Time } from "./time";

/** The way from the teacher's screen into battles and back. All of it ends with the host's signal. */
export class Game {
  readonly services: Services;
  private settings: Settings;
  private fight: Fight | undefined;
  private lastFrame = 0;
  private frameRequest = 0;

  constructor(private readonly host: Host) {
    const { signal, base, root } = host;
    const stores = openStores(host.storagePrefix);
    this.settings = settingsFrom({ ...stores.settings.load(), ...host.given });
    const kit = {
      text: new Text([host.language, this.settings.language]),
      tools: lessonTools(lessonAssets, base),
    };
    const stage = new Stage(base, host.stills, signal);
    const noteVoices = () => root.toggleAttribute("data-voices", speech.hasVoices);
    const speech: Speech = new Speech(noteVoices, signal);
    this.services = {
      host,
      kit,
      stage,
      stores,
      speech,
      shell: new Shell(host, stage.element, () => this.fight?.fit()),
      time: new Time(host.isFrozen, signal),
      sound: createSoundPlayer(RECIPES, this.settings.muted),
      isMuted: () => this.settings.muted,
      soundButton: () => this.soundButton(),
    };
    noteVoices();
    this.noteLanguage();
    root.toggleAttribute("data-muted", this.settings.muted);
    host.keyboard.addEventListener("keydown", (event) => this.key(event), { signal });
    addEventListener("pagehide", () => this.fight?.save(), { signal });
    signal.addEventListener("abort", () => {
      this.fight?.save();
      cancelAnimationFrame(this.frameRequest);
      this.services.sound.close();
      kit.tools.destroy();
    });
    if (!host.isFrozen) this.requestFrame();
  }

  get isAtHome(): boolean {
    return !this.fight && !this.services.shell.isEditing;
  }

  private get lesson(): Lesson {
    const lessons = [...this.host.own(), ...this.host.builtIn];
    return lessons.find(({ id }) => id === this.settings.lesson) ?? this.host.builtIn[0];
  }

  /** Takes up the stored battle, if there is one and it suits. */
  resume(suits: (match: Match) => boolean = () => true): boolean {
    const { stores } = this.services;
    const [match, state] = [stores.match.load(), stores.battle.load()];
    if (!match || match.seed !== state?.seed || !suits(match)) return false;
    this.enter(match, state).begin();
    return true;
  }

  showHome(notice = ""): void {
    const { host, settings, lesson } = this;
    const { kit, shell, stage } = this.services;
    this.dress(settings);
    stage.show({ team: null, health: 1, winner: null });
    void kit.tools.prepare(lesson.sentences, settings.pinyin);
    const view = homeView(kit, {
      settings,
      lesson,
      notice,
      own: host.own(),
      builtIn: host.builtIn,
      soundButton: this.soundButton(),
      change: (changes) => {
        this.change(changes);
        if ("lesson" in changes) this.showHome();
        else this.dress(this.settings);
        if (changes.pinyin) void kit.tools.prepare(lesson.sentences, true);
      },
      switchLanguage: (language) => {
        this.change({ language });
        kit.text.switchTo(language);
        this.noteLanguage();
        this.showHome();
      },
      start: () => this.start(),
      edit: host.edit && ((chosen) => this.edit(chosen)),
    });
    shell.showDialog(undefined);
    shell.show("home", view);
  }

  change(changes: Partial<Settings>): void {
    this.settings = settingsFrom({ ...this.settings, ...changes });
    this.services.stores.settings.save(this.settings);
  }

  start(settings = this.settings, lesson = this.lesson, review?: Sentence[]): void {
    const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const { difficulty, rounds, moreTime, equalTurns, combos, powerUps } = settings;
    const options = { difficulty, rounds, moreTime, equalTurns, combos, powerUps };
    const state = newBattle(tuning, { seed, options, lesson: lesson.sentences, review });
    const match = { seed, settings, lesson, isReview: review !== undefined };
    this.services.stores.match.save(match);
    const fight = this.enter(match, state);
    this.host.emit("start", {
      rounds: state.options.rounds,
      bossHealth: state.fullHealth,
      isReview: match.isReview,
    });
    fight.begin();
  }

  /** For tests: runs the clock and every transition. */
  step(seconds: number): void {
    this.services.time.step(seconds);
    this.services.shell.presses.forget();
    this.frame();
  }

  snapshot(): object {
    const { bossHealth } = tuning.difficulty[this.settings.difficulty];
    const { hand, ...standing } = this.fight
      ? standingOf(this.fight.battle.state)
      : { round: 0, team: null, bossHealth, damage: { red: 0, blue: 0 }, winner: null, hand: [] };
    return { ...standing, cards: hand.map(({ chinese, english, damage }) => ({ chinese, english, damage })) };
  }

  private edit(lesson: Lesson | undefined): void {
    const box = el("section.screen.editing");
    this.services.shell.show("home", box);
    this.host.edit?.(box, lesson, this.services.kit, (id) => {
      if (id) this.change({ lesson: id });
      this.showHome();
    });
  }

  private enter(match: Match, state: BattleState): Fight {
    this.dress(match.settings);
    this.services.stage.interrupt();
    this.fight = new Fight(this.services, match, state, {
      again: (review) => this.start(match.settings, match.lesson, review),
      exit: () => this.exit(),
    });
    return this.fight;
  }

  private exit(): void {
    const { stores, stage, speech } = this.services;
    const finished = this.fight !== undefined && standingOf(this.fight.battle.state).winner !== null;
    this.fight = undefined;
    stores.battle.save(null);
    stores.match.save(null);
    stage.interrupt();
    speech.stop();
    this.showHome();
    this.host.emit("exit", { finished });
  }

  private dress({ red, blue, boss }: Settings): void {
    const members = {
      red: memberFor("red", red),
      blue: memberFor("blue", blue),
      boss: memberFor("boss", boss),
    };
    this.services.stage.setCast(members);
  }

  private requestFrame(): void {
    this.frameRequest = requestAnimationFrame(() => {
      this.requestFrame();
      this.frame();
    });
  }

  private frame(): void {
    const { time, stage, shell } = this.services;
    const now = time.now();
    if (!shell.hasDialog && !shell.isEditing) stage.advance(now - this.lastFrame);
    this.lastFrame = now;
    this.fight?.catchUp();
  }

  private key(event: KeyboardEvent): void {
    if (!this.fight || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter would press one button after another.
    const isHeld = event.repeat && ["Enter", " ", "Escape"].includes(event.key);
    const isOnButton = this.services.shell.focused?.matches("button") ?? false;
    if (isHeld || this.fight.key(event.key, isOnButton)) event.preventDefault();
  }

  private noteLanguage(): void {
    const { kit } = this.services;
    this.host.root.lang = kit.text.language;
    this.host.onLanguage?.(kit);
  }

  private soundButton(): HTMLElement {
    const { kit, sound, speech } = this.services;
    const { root } = this.host;
    const toggle = () => {
      const muted = root.toggleAttribute("data-muted");
      this.change({ muted });
      sound.setMuted(muted);
      sound.play("press");
      speech.stop();
      for (const each of root.querySelectorAll(".sound")) each.setAttribute("aria-pressed", String(!muted));
    };
    const label = kit.text.text("teacher.sound");
    const made = button("mute", "tool.sound", toggle, icon("sound"), icon("muted"), el("span", label));
    return withAttributes(made, { "aria-pressed": String(!this.settings.muted), "aria-label": label });
  }
}
