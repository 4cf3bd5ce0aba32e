import { expect, test } from "vitest";
import { chooseLanguage } from "./language";

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh_TW"], "zh-Hans"],
  [[null, "<b>", "fr", "en-GB", "zh"], "en"],
  [["de"], undefined],
])("%j gets %s", (wishes, language) => {
  expect(chooseLanguage(["en", "zh-Hans"], wishes)).toBe(language);
});
