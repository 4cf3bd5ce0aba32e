/** What a lesson is, and the rules that every lesson passes, wherever it came from. */
import { fieldsOf } from "../../shared/storage";
import { plainEnglish, type Sentence, sentenceKey, words } from "./sentence";

export interface Lesson {
  id: string;
  title: string;
  /** By language, where the title has translations. */
  titles?: Record<string, string>;
  author?: "model";
  sentences: Sentence[];
}

/** Of a lesson's file, of the browser's store and of a link. */
export const FORMAT = 1;

export const LIMITS = {
  fewestSentences: 12,
  sentences: 2000,
  words: 20,
  lettersInWord: 30,
  englishCharacters: 300,
  chineseCharacters: 60,
  alternatives: 10,
  titleCharacters: 60,
  megabytes: 5,
} as const;

/** `code` names a string of the table `lessons.fault`, which takes the `values`. */
export interface Fault {
  code: string;
  values?: Record<string, string | number>;
}

/** Why one row cannot be used. */
export interface Problem extends Fault {
  row: number;
}

/** A sentence that has not been checked, with its number in what the teacher gave. */
export interface Row extends Sentence {
  row: number;
}

export interface Checked {
  sentences: Sentence[];
  problems: Problem[];
  /** Why it cannot be played at all. */
  refusal?: Fault;
}

export type Text = (key: string, values?: Record<string, string | number>) => string;

export class Refusal extends Error implements Fault {
  constructor(
    readonly code: string,
    readonly values?: Fault["values"],
  ) {
    super(code);
  }
}

export const HANZI = /\p{Script=Han}/u;
export const TOO_MANY: Fault = { code: "too_many", values: { most: LIMITS.sentences } };

export function describe(fault: Fault | Problem, text: Text): string {
  const cause = text(`lessons.fault.${fault.code}`, fault.values);
  return "row" in fault ? text("lessons.row_fault", { row: String(fault.row), cause }) : cause;
}

export function lessonTitle(lesson: Lesson, language: string): string {
  return lesson.titles?.[language] ?? lesson.title;
}

/** Its id comes from its content, so that one lesson received twice is kept once. */
export function makeLesson(title: string, sentences: Sentence[]): Lesson {
  const content = { title: tidyTitle(title), sentences };
  let hash = 0;
  for (const letter of JSON.stringify(content)) hash = (hash * 131 + letter.charCodeAt(0)) % (2 ** 45 - 55);
  return { id: `own.${hash.toString(36)}`, ...content };
}

/** Takes a list of sentences, or anything with one under `sentences`. */
export function checkLesson(value: unknown): Checked {
  const list = Array.isArray(value) ? value : fieldsOf(value).sentences;
  if (!Array.isArray(list)) return { sentences: [], problems: [], refusal: { code: "no_list" } };
  if (list.length > LIMITS.sentences) return { sentences: [], problems: [], refusal: TOO_MANY };
  return checkRows(
    list.map((item, at) => {
      const { english, chinese, alternatives } = fieldsOf(item);
      return {
        row: at + 1,
        english: textOf(english),
        chinese: textOf(chinese),
        alternatives: [alternatives].flat().map(textOf),
      };
    }),
  );
}

export function checkRows(rows: readonly Row[]): Checked {
  const sentences: Sentence[] = [];
  const problems: Problem[] = [];
  const firstRows = new Map<string, number>();
  for (const row of rows) {
    const sentence = tidySentence(row);
    const key = `${sentenceKey(sentence.english)}|${sentence.chinese.replace(/[\p{P}\s]/gu, "")}`;
    const first = firstRows.get(key);
    const fault = faultOf(sentence) ?? (first && { code: "repeated", values: { first: String(first) } });
    if (fault) problems.push({ ...fault, row: row.row });
    else {
      firstRows.set(key, row.row);
      sentences.push(sentence);
    }
  }
  const more = LIMITS.fewestSentences - sentences.length;
  if (more > 0) {
    const values = { fewest: LIMITS.fewestSentences, count: sentences.length, more };
    return { sentences, problems, refusal: { code: "too_few", values } };
  }
  return sentences.length > LIMITS.sentences
    ? { sentences, problems, refusal: TOO_MANY }
    : { sentences, problems };
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function tidyTitle(title: string): string {
  return [...tidy(title)].slice(0, LIMITS.titleCharacters).join("");
}

export function tidySentence(sentence: Sentence): Sentence {
  const english = tidyEnglish(sentence.english);
  const alternatives = new Map(sentence.alternatives.map(tidyEnglish).map((one) => [sentenceKey(one), one]));
  alternatives.delete("");
  alternatives.delete(sentenceKey(english));
  // Text copied from a PDF has radicals in place of the hanzi that look like them.
  const chinese = tidy(sentence.chinese).replace(/[\u2f00-\u2fdf]/g, (radical) => radical.normalize("NFKC"));
  return { english, chinese, alternatives: [...alternatives.values()] };
}

function tidyEnglish(text: string): string {
  // Full-width punctuation has its space built in.
  return tidy(plainEnglish(text.replace(/[，。！？；](?=[A-Za-z])/g, "$& ")));
}

function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\p{Cf}\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function faultOf({ english, chinese, alternatives }: Sentence): Fault | undefined {
  if (/[\ufffd\p{Co}]/u.test(english + chinese + alternatives.join(""))) return { code: "garbled" };
  if (HANZI.test(english)) return { code: "chinese_in_english" };
  if (!/[a-z]/i.test(english)) return { code: "no_english" };
  if (!HANZI.test(chinese)) return { code: /^\?{2}/.test(chinese) ? "chinese_lost" : "no_chinese" };
  if ([...chinese].length > LIMITS.chineseCharacters)
    return { code: "long_chinese", values: { most: LIMITS.chineseCharacters } };
  if (alternatives.length > LIMITS.alternatives)
    return { code: "many_alternatives", values: { most: LIMITS.alternatives } };
  if (alternatives.some((alternative) => HANZI.test(alternative))) return { code: "chinese_in_alternative" };
  for (const answer of [english, ...alternatives]) {
    const all = words(answer);
    if (all.length > LIMITS.words || answer.length > LIMITS.englishCharacters)
      return { code: "long_english", values: { most: LIMITS.words, characters: LIMITS.englishCharacters } };
    if (all.some((word) => word.length > LIMITS.lettersInWord))
      return { code: "long_word", values: { most: LIMITS.lettersInWord } };
  }
  return undefined;
}
