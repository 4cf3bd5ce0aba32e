import { cast, type Language, tuning } from "#data/wizard-battle";
import { LONGEST_NAME, type Settings } from "../app/settings";
import { type Lesson, lessonTitle } from "../lessons/lesson";
import type { Difficulty, Team } from "../rules/types";
import type { Part } from "../stage/cast";
import { LANGUAGES } from "../text";
import { el, withAttributes } from "./elements";
import { icon } from "./icons";
import { emblem, type Kit, typed } from "./kit";
import { button } from "./presses";

const SWITCHES = {
  moreTime: "more_time",
  equalTurns: "equal_turns",
  combos: "combos",
  powerUps: "power_ups",
  pinyin: "pinyin",
  readAloud: "read_aloud",
} as const;

export interface HomeOptions {
  settings: Settings;
  lesson: Lesson;
  own: readonly Lesson[];
  builtIn: readonly Lesson[];
  notice: string;
  soundButton: HTMLElement;
  change(changes: Partial<Settings>): void;
  switchLanguage(language: Language): void;
  start(): void;
  /** Absent where lessons are not the teacher's to change. */
  edit?(lesson: Lesson | undefined): void;
}

export function homeView(kit: Kit, options: HomeOptions): HTMLElement {
  const { text } = kit;
  const languages = LANGUAGES.filter((language) => language !== text.language).map((language) =>
    withAttributes(
      button(
        "language",
        "tool.language",
        () => options.switchLanguage(language),
        text.languageName(language),
      ),
      { lang: language },
    ),
  );
  return el(
    "section.screen.home",
    el(
      "div.upper",
      el("h1.title", text.text("page.title")),
      el("div.corner", ...languages, options.soundButton),
      withAttributes(typed(kit, el("p.remark", options.notice), options.notice), { role: "status" }),
    ),
    el(
      "div.desk",
      lessonPanel(kit, options),
      teamPanel(kit, options, "red"),
      teamPanel(kit, options, "blue"),
      rulesPanel(kit, options),
    ),
  );
}

function lessonPanel(kit: Kit, options: HomeOptions): HTMLElement {
  const { text } = kit;
  const { lesson, edit } = options;
  const group = (key: "home.own_lessons" | "home.built_in", lessons: readonly Lesson[]) =>
    lessons.length > 0 &&
    withAttributes(
      el("optgroup", ...lessons.map((each) => new Option(lessonTitle(each, text.language), each.id))),
      { label: text.text(key) },
    );
  const groups = [group("home.own_lessons", options.own), group("home.built_in", options.builtIn)];
  const list = select("lesson", groups, lesson.id, (id) => options.change({ lesson: id }));
  const count = text.text("home.sentences", { count: lesson.sentences.length });
  return el(
    "div.panel.lesson",
    field(text.text("home.lesson"), typed(kit, list, lessonTitle(lesson, text.language))),
    el("p.note", lesson.author === "model" ? `${count} · ${text.text("lessons.model_wrote")}` : count),
    edit &&
      el(
        "div.choices",
        button("new-lesson", "button", () => edit(undefined), text.text("home.new_lesson")),
        button("edit-lesson", "button", () => edit(lesson), text.text("home.edit_lesson")),
      ),
    button("start", "button.primary.start", options.start, icon("play"), text.text("home.start")),
  );
}

function teamPanel(kit: Kit, options: HomeOptions, team: Team): HTMLElement {
  const { text } = kit;
  const name = withAttributes(el("input"), {
    name: `${team}-name`,
    maxlength: String(LONGEST_NAME),
    placeholder: text.text(`team.${team}`),
    autocomplete: "off",
  });
  name.value = options.settings[`${team}Name`];
  name.addEventListener("input", () => {
    void kit.tools.cover(name.value);
    options.change({ [`${team}Name`]: name.value });
  });
  return el(
    `div.panel.team.${team}`,
    el("h2", emblem(team), text.text(`team.${team}`)),
    field(text.text("home.team_name"), typed(kit, name, name.value)),
    field(text.text("home.champion"), castList(kit, options, team)),
  );
}

function rulesPanel(kit: Kit, options: HomeOptions): HTMLElement {
  const { text } = kit;
  const { settings, change } = options;
  const levels = (Object.keys(tuning.difficulty) as Difficulty[]).map(
    (level) => new Option(text.text(`options.${level}`), level),
  );
  const counts = Array.from({ length: tuning.battle.mostRounds }, (_, less) => new Option(String(less + 1)));
  const switches = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => {
    const box = withAttributes(el("input"), { type: "checkbox", name });
    box.checked = settings[name];
    box.addEventListener("change", () => change({ [name]: box.checked }));
    const label = el(`label.switch.${SWITCHES[name]}`, box, text.text(`options.${SWITCHES[name]}`));
    return withAttributes(label, { title: text.text(`options.${SWITCHES[name]}_help`) });
  });
  const difficulty = select("difficulty", levels, settings.difficulty, (level) =>
    change({ difficulty: level as Difficulty }),
  );
  const rounds = select("rounds", counts, String(settings.rounds), (count) =>
    change({ rounds: Number(count) }),
  );
  return el(
    "div.panel.rules",
    field(text.text("home.boss"), castList(kit, options, "boss")),
    field(text.text("options.difficulty"), difficulty),
    field(text.text("options.rounds"), rounds),
    el("div.switches", ...switches),
  );
}

function castList({ text }: Kit, { settings, change }: HomeOptions, part: Part): HTMLElement {
  const choices = cast.map((member) => new Option(text.name(member), member.id));
  return select(part, choices, settings[part], (id) => change({ [part]: id }));
}

function select(
  name: string,
  choices: (HTMLElement | false)[],
  value: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const list = withAttributes(el("select", ...choices), { name });
  list.value = value;
  list.addEventListener("change", () => onChange(list.value));
  return list;
}

function field(label: string, control: HTMLElement): HTMLElement {
  return el("label.field", el("span", label), control);
}
