import { tuning } from "#data/wizard-battle";
import { setText } from "../../shared/ui/dom";
import { sentenceKey } from "../lessons/sentence";
import { type Battle, wordsAt } from "../rules/battle";
import { comboPercentOf, earnedBy, heldBy, standingOf, teamOf } from "../rules/standing";
import { type Action, type BattleState, type Card, POWERS, type Power, type Team } from "../rules/types";
import { el, withAttributes } from "./elements";
import { Gauge } from "./gauge";
import { type IconName, icon } from "./icons";
import { type Kit, teamName } from "./kit";
import { button } from "./presses";
import { Scoreboard } from "./scoreboard";
import { SpellBook } from "./spell-book";
import { Typing } from "./typing";

export interface BattleViewOptions {
  names: Record<Team, string>;
  bossName: string;
  pinyin: boolean;
  soundButton: HTMLElement;
  act(action: Action): void;
  exit(): void;
}

/** The answer as the lesson writes it, with its capitals and punctuation. */
export function sentenceCast(card: Card, answer: readonly number[]): string {
  const given = wordsAt(card, answer);
  const key = sentenceKey(given.join(" "));
  const written = [card.english, ...card.alternatives].find((each) => sentenceKey(each) === key);
  return written ?? given.join(" ");
}

export class BattleView {
  readonly element: HTMLElement;
  readonly typing = new Typing();
  readonly book: SpellBook;
  private readonly scoreboard: Scoreboard;
  private readonly gauge: Gauge;
  private readonly remark = withAttributes(el("p.remark"), { role: "status" });
  private readonly controls = new Map<HTMLButtonElement, Action>();
  private readonly counts = new Map<Power, HTMLElement>();

  constructor(
    private readonly kit: Kit,
    private readonly battle: Battle,
    private readonly options: BattleViewOptions,
  ) {
    const { text } = kit;
    const rules = battle.state.options;
    this.scoreboard = new Scoreboard(kit, options.names, options.bossName);
    this.book = new SpellBook(kit, options.pinyin, options.act);
    this.gauge = new Gauge(text, rules);
    const tool = (type: "pause" | "skip" | "accept" | "undo") =>
      this.control({ type }, "tool", type, text.text(`teacher.${type}`));
    const exit = button("exit", "tool", options.exit, icon("exit"), el("span", text.text("teacher.exit")));
    const footer = el(
      "div.casting",
      this.gauge.element,
      this.control({ type: "cast" }, "button.primary.cast", "star", text.text("battle.cast")),
      el(
        "div.aids",
        ...(rules.powerUps ? POWERS.map((power) => this.powerButton(power)) : []),
        this.control({ type: "clear" }, "aid", "clear", text.text("battle.clear")),
      ),
    );
    this.element = el(
      "section.screen.battle",
      el(
        "div.upper",
        this.scoreboard.element,
        el("div.tools.first", tool("pause"), options.soundButton, exit),
        el("div.tools.second", tool("accept"), tool("skip"), tool("undo")),
        this.remark,
      ),
      el("div.desk", ...this.book.rows, footer),
    );
  }

  /** `isInFlight`: the last spell has yet to land, so the scores do not show it. */
  show(isInFlight: boolean): void {
    const { state } = this.battle;
    const last = state.wait?.after === "cast" ? state.played[state.played.length - 1] : undefined;
    const before = { ...state, played: state.played.slice(0, -1) };
    const scored = last && isInFlight ? before : state;
    const { round, team, hand } = standingOf(last ? before : state);
    const turn = last ?? state.turn;
    const card = hand[turn.card ?? -1];

    this.element.dataset.team = team;
    this.scoreboard.show(
      state,
      { ...standingOf(scored), round, team },
      { red: comboPercentOf(tuning, scored, "red"), blue: comboPercentOf(tuning, scored, "blue") },
    );
    this.book.show({
      hand,
      turn,
      isClosed: state.wait !== null,
      sentence: last && card ? sentenceCast(card, last.answer) : null,
      aimedAt: this.typing.aimedAt(card, turn),
    });
    this.gauge.show(turn);
    setText(this.remark, this.remarkOn(state, before));
    this.remark.classList.toggle("wrong", state.turn.rightWords !== null);
    for (const [control, action] of this.controls)
      control.classList.toggle("idle", !this.battle.allows(action));
    for (const [power, count] of this.counts) {
      setText(count, String(heldBy(tuning, state, team, power)));
      count.parentElement?.setAttribute("aria-pressed", String(turn.spent.includes(power)));
    }
  }

  /** All that changes from one frame to the next. */
  showClock(): void {
    const { wait, turn } = this.battle.state;
    if (!wait) this.gauge.show(turn);
  }

  private remarkOn(state: BattleState, before: BattleState): string {
    const { kit } = this;
    const { text } = kit;
    const { rightWords, answer } = state.turn;
    if (state.wait?.after === "skip") return text.text("battle.skipped");
    if (state.wait?.after === "undo") return text.text("battle.undone");
    if (state.wait) {
      const team = teamOf(before.played.length);
      const [power] = earnedBy(tuning, state, team).slice(earnedBy(tuning, before, team).length);
      return power ? text.text("battle.earned", { power: text.text(`power.${power}`) }) : "";
    }
    if (rightWords === 0) return text.text("battle.wrong_start");
    if (rightWords === answer.length) return text.text("battle.too_short");
    if (rightWords !== null) return text.text("battle.wrong_after", { count: rightWords });
    const { bossHealth, team } = standingOf(state);
    return bossHealth > 0
      ? ""
      : text.text("battle.last_chance", { team: teamName(kit, this.options.names, team) });
  }

  private powerButton(power: Power): HTMLElement {
    const made = this.control(
      { type: "spend", power },
      "aid.power",
      power,
      this.kit.text.text(`power.${power}`),
    );
    made.dataset.power = power;
    made.removeAttribute("aria-label");
    this.counts.set(power, made.appendChild(el("b.count")));
    return made;
  }

  private control(action: Action, classes: string, picture: IconName, label: string): HTMLButtonElement {
    const made = button(
      action.type,
      classes,
      () => this.options.act(action),
      icon(picture),
      el("span", label),
    );
    this.controls.set(made, action);
    return withAttributes(made, { "aria-label": label });
  }
}
