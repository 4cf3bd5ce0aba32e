import { expect, test } from "vitest";
import { chooseLanguage } from "./language";

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh_TW"], "zh-Hans"],
  [[null, "<b>", "fr", "en-GB", "zh"], "en"],
  [["de"], undefined],
])("%j gets %s", (preferred, language) => {
  expect(chooseLanguage(["en", "zh-Hans"], preferred)).toBe(language);
});
