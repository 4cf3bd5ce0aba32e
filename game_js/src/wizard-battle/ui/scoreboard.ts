import { bump, setText } from "../../shared/ui/dom";
import type { Standing } from "../rules/standing";
import type { BattleState, Team } from "../rules/types";
import { el, withAttributes } from "./elements";
import { emblem, type Kit, named, teamName } from "./kit";

/** The top of the screen: each team's damage, the round, whose turn it is, and the boss's health. */
export class Scoreboard {
  readonly element: HTMLElement;
  private readonly scores = { red: el("b.figure"), blue: el("b.figure") };
  private readonly combos = { red: el("span.combo"), blue: el("span.combo") };
  private readonly round = el("p.round-count");
  private readonly turn = withAttributes(el("h2.whose-turn"), { "aria-live": "polite" });
  private readonly health = el("b");
  private readonly bar: HTMLElement;
  private team: Team | undefined;

  constructor(
    private readonly kit: Kit,
    private readonly names: Record<Team, string>,
    bossName: string,
  ) {
    const { text } = kit;
    const side = (team: Team) =>
      el(
        `div.score.${team}`,
        emblem(team),
        named(kit, el("span.team-name", teamName(kit, names, team)), names[team]),
        withAttributes(this.scores[team], { title: text.text("battle.damage") }),
        this.combos[team],
      );
    this.bar = withAttributes(
      el("div.health", el("span", bossName), el("span.track", el("i.lost"), el("i.left")), this.health),
      { role: "progressbar", "aria-label": text.text("battle.health") },
    );
    const middle = el("div.turn-box", this.round, this.turn);
    this.element = el("header.scoreboard", side("red"), middle, side("blue"), this.bar);
  }

  show(state: BattleState, standing: Standing, comboPercents: Record<Team, number>): void {
    const { kit, names } = this;
    const { text } = kit;
    for (const team of ["red", "blue"] as const) {
      const [score, percent] = [this.scores[team], comboPercents[team]];
      if (score.textContent && Number(score.textContent) < standing.damage[team]) bump(score, 1.7);
      setText(score, String(standing.damage[team]));
      setText(this.combos[team], percent > 0 ? text.text("battle.combo", { percent }) : "");
    }
    setText(this.round, text.text("battle.round", { round: standing.round, rounds: state.options.rounds }));
    if (standing.team !== this.team) {
      this.team = standing.team;
      const phrase = text.text("battle.turn", { team: teamName(kit, names, this.team) });
      this.turn.replaceChildren(emblem(this.team), named(kit, el("span", phrase), names[this.team]));
      bump(this.turn, 1.3);
    }
    const share = standing.bossHealth / state.fullHealth;
    setText(this.health, `${standing.bossHealth} / ${state.fullHealth}`);
    this.bar.style.setProperty("--share", String(share));
    this.bar.dataset.level = share > 0.5 ? "high" : share > 0.25 ? "middle" : "low";
    withAttributes(this.bar, {
      "aria-valuenow": String(standing.bossHealth),
      "aria-valuemax": String(state.fullHealth),
    });
  }
}
