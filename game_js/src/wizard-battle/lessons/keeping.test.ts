import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { syllablesOf } from "./lazy/syllables";
import { checkLesson, makeLesson } from "./lesson";
import { openLibrary } from "./library";
import { lessonInLink, linkTo } from "./link";
import { readText } from "./reading/read";

const FOLDER = new URL("../../../../source_assets/wizard-battle/lessons/", import.meta.url);
const packaged = readdirSync(FOLDER).map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), "utf8")));
const [first, second] = [makeLesson("一", packaged[0].sentences), makeLesson("二", packaged[1].sentences)];

function browserStore(stored: string | null = null) {
  const store = {
    stored,
    getItem: () => store.stored,
    setItem: (_: string, value: string) => Object.assign(store, { stored: value }),
  };
  return store;
}

test("the packaged lessons pass the rules unchanged, and grow harder", () => {
  expect(packaged.length).toBeGreaterThanOrEqual(6);
  for (const lesson of packaged) {
    expect(checkLesson(lesson)).toEqual({ sentences: lesson.sentences, problems: [] });
    expect([lesson.author, lesson.sentences.length >= 24]).toEqual(["model", true]);
  }
  const lengths = packaged.map(
    ({ sentences }) => sentences.map((one) => one.english).join("").length / sentences.length,
  );
  expect(lengths).toEqual([...lengths].sort((one, other) => one - other));
});

test("content from another application is checked, whatever it is", () => {
  for (const value of [null, "text", { sentences: 3 }])
    expect(checkLesson(value).refusal?.code).toBe("no_list");
  const { sentences, problems } = checkLesson([
    null,
    { english: 3 },
    { english: "Go", chinese: "走", alternatives: "Run" },
  ]);
  expect([sentences[0]?.alternatives, problems.map(({ row }) => row)]).toEqual([["Run"], [1, 2]]);
});

test("the library keeps, replaces and removes, and leaves alone what it cannot read", () => {
  const store = browserStore('{"format":1,"lessons":[{"id":"odd"}]}');
  const [library, otherTab] = [openLibrary(() => store), openLibrary(() => store)];
  expect([library.keep(first), otherTab.keep(second), library.keep(first)]).toEqual([true, true, true]);
  expect(otherTab.list()).toEqual([first, second]);
  const renamed = makeLesson("三", first.sentences);
  library.keep(renamed, first.id);
  library.remove(second.id);
  expect(JSON.parse(store.stored ?? "")).toEqual({ format: 1, lessons: [renamed, { id: "odd" }] });
});

test("the library says when a lesson was not stored, and still offers it", () => {
  const newer = browserStore('{"format":2}');
  const fail = () => {
    throw new Error("Full");
  };
  for (const backend of [() => newer, () => ({ ...browserStore(), setItem: fail }), fail]) {
    const library = openLibrary(backend);
    expect([library.keep(first), library.list()]).toEqual([false, [first]]);
  }
  expect(newer.stored).toBe('{"format":2}');
});

test("a link holds the whole lesson, and says so when it is cut, newer or too long", () => {
  const link = linkTo(first, "https://school.example/game/#old") ?? "";
  expect(link).toMatch(/^https:\/\/school\.example\/game\/#lesson=1\.[\w-]+$/);
  expect(lessonInLink(link)).toEqual({ lesson: first });
  expect(readText(` ${link}\n`).rows).toHaveLength(first.sentences.length);
  expect(lessonInLink(link.slice(0, -40))).toEqual({ refusal: { code: "broken_link" } });
  expect(lessonInLink(link.replace("=1.", "=2."))).toEqual({ refusal: { code: "newer" } });
  expect(lessonInLink("#top")).toBeUndefined();
  const long = Array.from({ length: 2000 }, (_, at) => ({
    english: `Go ${at ** 4}`,
    chinese: "走",
    alternatives: [],
  }));
  expect(linkTo(makeLesson("Long", long), "")).toBeUndefined();
});

test("pinyin follows the word, and keeps step with the characters", () => {
  expect(syllablesOf("Tom在银行，𠮷行走").join(" ")).toMatch(/^ {3}zài yín háng {2}\S* xíng zǒu$/);
});

test.each([
  ["他跑得快", "tā pǎo de kuài"],
  ["我得走", "wǒ děi zǒu"],
  ["我得了奖", "wǒ dé le jiǎng"],
  ["慢慢地扫地", "màn màn de sǎo dì"],
  ["看看地图", "kàn kàn dì tú"],
  ["包饺子", "bāo jiǎo zi"],
])("the pinyin of %s", (text, expected) => expect(syllablesOf(text).join(" ")).toBe(expected));
