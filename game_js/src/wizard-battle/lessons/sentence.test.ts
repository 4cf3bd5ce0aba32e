import { expect, test } from "vitest";
import { bankWords, judge, tiles, wordKey, words } from "./sentence";

const sentence = (english: string, ...alternatives: string[]) => ({ english, chinese: "好", alternatives });

test.each([
  ["I don’t like it！", "I|don't|like|it"],
  ["Yes,I do . ", "Yes|I|do"],
  ["Mr. Li's T-shirt is $3.50.", "Mr|Li's|T-shirt|is|$3.50"],
  ["It's 7:30 p.m. — come!", "It's|7:30|p.m.|come"],
  ["“Hi,” she said, ‘kids’.", "Hi|she|said|kids"],
  ["Happy Teachers' Day", "Happy|Teachers'|Day"],
  ["Ｉ　ｈａｖｅ 1,000 cafés", "I|have|1,000|cafés"],
])("the words of %s", (text, expected) => expect(words(text).join("|")).toBe(expected));

test("an apostrophe's style does not count, but its presence does", () => {
  expect(wordKey("It’s,")).toBe(wordKey("it's"));
  expect(wordKey("P.M.")).toBe(wordKey("pm"));
  expect(wordKey("its")).not.toBe(wordKey("it's"));
  expect(wordKey("3.5")).not.toBe(wordKey("35"));
});

test("tiles lose only the capitals that open a sentence", () => {
  expect(tiles("Hello! My friend Mr. Wu and I watch TV.").join(" ")).toBe(
    "hello my friend Mr Wu and I watch TV",
  );
  expect(tiles("I'm here")).toEqual(["I'm", "here"]);
  const lesson = [sentence("I met Zara in May.")];
  expect([tiles("Zara runs", lesson), tiles("May I", lesson)]).toEqual([
    ["Zara", "runs"],
    ["may", "I"],
  ]);
});

test("an answer is judged against the nearest accepted one", () => {
  const one = sentence("I read every day.", "Every day, I read.");
  expect(judge(["every", "day", "I", "read"], one)).toEqual({ right: true, rightWords: 4 });
  expect(judge(["every", "day", "read"], one)).toEqual({ right: false, rightWords: 2 });
  expect(judge(["I", "read"], one)).toEqual({ right: false, rightWords: 2 });
  expect(judge(["I", "read", "every", "day", "day"], one)).toEqual({ right: false, rightWords: 4 });
  expect(judge([], one).right).toBe(false);
});

test("the bank gains tiles only for alternatives that it can then build", () => {
  const one = sentence("I am happy.", "I feel so very glad.", "I'm happy.");
  expect(bankWords(one)).toEqual(["I", "am", "happy", "I'm"]);
  expect(bankWords(one, [], 0)).toEqual(["I", "am", "happy"]);
});
