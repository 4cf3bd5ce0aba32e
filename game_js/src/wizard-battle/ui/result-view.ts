import type { Rank } from "../app/leaderboard";
import { standingOf } from "../rules/standing";
import { bestCastOf, type Trouble, troublesOf } from "../rules/summary";
import type { BattleState, Team } from "../rules/types";
import { el, withAttributes } from "./elements";
import { icon } from "./icons";
import { emblem, type Kit, named, teamName, tenths, typed } from "./kit";
import { button } from "./presses";

/** In letters. A longer one is set smaller. */
const ROOMY_HEADLINE = 16;

export interface ResultOptions {
  state: BattleState;
  names: Record<Team, string>;
  bossName: string;
  lessonTitle: string;
  pinyin: boolean;
  ranks: readonly Rank[];
  soundButton: HTMLElement;
  again(): void;
  review(): void;
  undo(): void;
  exit(): void;
  print(sheet: HTMLElement): void;
  clearRanks(): void;
}

export function resultView(kit: Kit, options: ResultOptions): HTMLElement {
  const { text } = kit;
  const { names, bossName: boss } = options;
  const { winner, bossHealth: health } = standingOf(options.state);
  const headline =
    winner === "red" || winner === "blue"
      ? named(
          kit,
          el("h1.title", text.text("result.wins", { team: teamName(kit, names, winner) })),
          names[winner],
        )
      : el("h1.title", text.text("result.draw"));
  headline.style.setProperty(
    "--fit",
    String(Math.min(1, ROOMY_HEADLINE / (headline.textContent ?? "").length)),
  );
  const fate =
    health > 0 ? text.text("result.boss_stands", { boss, health }) : text.text("result.boss_fell", { boss });
  return el(
    "section.screen.result",
    el(
      "div.upper",
      withAttributes(headline, { role: "alert" }),
      el("p.fate", fate),
      el("div.corner", options.soundButton),
    ),
    el(
      "div.desk",
      teamPanel(kit, options, "red"),
      teamPanel(kit, options, "blue"),
      reviewPanel(kit, options),
      ranksPanel(kit, options),
      el(
        "div.choices.last",
        button("undo", "button", options.undo, icon("undo"), text.text("teacher.undo")),
        button("again", "button.primary", options.again, icon("play"), text.text("result.again")),
        button("exit", "button", options.exit, icon("exit"), text.text("teacher.exit")),
      ),
    ),
  );
}

function teamPanel(kit: Kit, { state, names }: ResultOptions, team: Team): HTMLElement {
  const { text } = kit;
  const { damage, winner } = standingOf(state);
  const best = bestCastOf(state, team);
  return el(
    `div.outcome.${team}`,
    el(
      "h2",
      emblem(team),
      named(kit, el("span.team-name", teamName(kit, names, team)), names[team]),
      winner === team && el("span.crown", icon("crown")),
    ),
    el("p.total", el("b.figure", String(damage[team])), text.text("battle.damage")),
    el(
      "p.best",
      best
        ? text.text("result.best_cast", { damage: best.damage, seconds: tenths(best.seconds) })
        : text.text("result.no_cast"),
      best && withAttributes(el("q", best.english), { lang: "en" }),
    ),
  );
}

function reviewPanel(kit: Kit, options: ResultOptions): HTMLElement {
  const { text } = kit;
  const troubles = troublesOf(options.state);
  const heading = el("h2", text.text("result.review"));
  if (troubles.length === 0)
    return el(
      "div.panel.review",
      el("header", heading),
      el("p.empty", text.text("result.nothing_to_review")),
    );
  const table = () => troubleTable(kit, troubles, options.pinyin);
  const title = `${text.text("result.review")} · ${options.lessonTitle}`;
  const print = () => options.print(el("div.sheet", typed(kit, el("h1", title), title), table()));
  return el(
    "div.panel.review",
    el(
      "header",
      heading,
      button("print", "button.small", print, text.text("result.print")),
      button("review", "button.small", options.review, icon("play"), text.text("result.play_review")),
    ),
    scroller(table()),
  );
}

function troubleTable({ text, tools }: Kit, troubles: readonly Trouble[], pinyin: boolean): HTMLElement {
  const rows = troubles.map(({ sentence, why }) => {
    const chinese = el("td");
    tools.showChinese(chinese, sentence.chinese, pinyin);
    const english = withAttributes(el("td", sentence.english), { lang: "en" });
    return el("tr", chinese, english, el("td.why", el(`span.${why}`, text.text(`result.${why}`))));
  });
  return el("table", el("tbody", ...rows));
}

function ranksPanel(kit: Kit, { ranks, clearRanks }: ResultOptions): HTMLElement {
  const { text } = kit;
  const headings = (["team", "won", "played", "best"] as const).map((key) =>
    el("th", text.text(`result.${key}`)),
  );
  const rows = ranks.map(({ name, team, won, played, best }) =>
    el(
      "tr",
      named(kit, el("td", name || text.text(`team.${team}`)), name),
      ...[won, played, best].map((count) => el("td", String(count))),
    ),
  );
  return el(
    "div.panel.ranks",
    el(
      "header",
      el("h2", text.text("result.leaderboard")),
      rows.length > 0 && button("clear-leaderboard", "button.small", clearRanks, text.text("result.clear")),
    ),
    rows.length > 0
      ? scroller(el("table", el("thead", el("tr", ...headings)), el("tbody", ...rows)))
      : el("p.empty", text.text("result.no_teams")),
  );
}

/** The keyboard must be able to scroll it too. */
function scroller(table: HTMLElement): HTMLElement {
  return withAttributes(el("div.scroller", table), { tabindex: "0" });
}
