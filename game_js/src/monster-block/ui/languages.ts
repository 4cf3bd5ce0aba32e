import type { Language } from "#data";
import { find, findAll } from "../../shared/ui/dom";
import type { GameTranslator } from "./text";

/** A longer name gives way to its tag on the button. */
const MAX_NAME_LENGTH = 4;

/** With two languages, the button is a switch that shows both. With more, it shows the present one and opens a list. */
export function renderLanguages(translator: GameTranslator): void {
  const { languages, language } = translator;
  const hasList = languages.length > 2;
  for (const button of findAll('[data-action="language"]')) {
    button.hidden = languages.length < 2;
    button.title = translator.text("language.choose");
    if (hasList) button.setAttribute("aria-haspopup", "dialog");
    const shown = hasList ? [language] : languages;
    find(".names", button).replaceChildren(...shown.map((each) => labelOf(each, translator)));
  }
  for (const choice of findAll("[data-language]")) {
    choice.setAttribute("aria-pressed", String(choice.dataset.language === language));
  }
}

function labelOf(language: Language, translator: GameTranslator): HTMLElement {
  const name = translator.languageName(language);
  const label = document.createElement("span");
  label.lang = language;
  label.textContent = name.length <= MAX_NAME_LENGTH ? name : language.toUpperCase();
  if (language === translator.language) label.setAttribute("aria-current", "true");
  return label;
}
