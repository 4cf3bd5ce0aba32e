import { tuning } from "#data/wizard-battle";
import { isCount } from "../../shared/storage";
import { textOf } from "../lessons/lesson";
import type { Difficulty, RuleOptions } from "../rules/types";
import { memberFor, type Part } from "../stage/cast";

export const LONGEST_NAME = 16;

/** What the teacher has chosen. Each part holds a character's id. */
export interface Settings extends RuleOptions, Record<Part, string> {
  lesson: string;
  /** Empty for the team's usual name, in whichever language is on show. */
  redName: string;
  blueName: string;
  pinyin: boolean;
  readAloud: boolean;
  muted: boolean;
  language: string;
}

/** The default takes the place of whatever is missing or unsound. */
export function settingsFrom(given: Record<string, unknown>): Settings {
  const { difficulty, rounds } = given;
  const name = (value: unknown) => [...textOf(value).trim()].slice(0, LONGEST_NAME).join("");
  return {
    difficulty: Object.keys(tuning.difficulty).includes(textOf(difficulty))
      ? (difficulty as Difficulty)
      : "normal",
    rounds: isCount(rounds) && rounds > 0 ? Math.min(rounds, tuning.battle.mostRounds) : tuning.battle.rounds,
    moreTime: given.moreTime === true,
    equalTurns: given.equalTurns === true,
    combos: given.combos === true,
    powerUps: given.powerUps === true,
    red: memberFor("red", given.red).id,
    blue: memberFor("blue", given.blue).id,
    boss: memberFor("boss", given.boss).id,
    lesson: textOf(given.lesson),
    redName: name(given.redName),
    blueName: name(given.blueName),
    pinyin: given.pinyin === true,
    readAloud: given.readAloud === true,
    muted: given.muted === true,
    language: textOf(given.language),
  };
}
