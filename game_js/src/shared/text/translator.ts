import { type Character, type Language, type Placeholders, strings } from "#data";
import { findAll, setText } from "../ui/dom";

export const LANGUAGES = Object.keys(strings) as Language[];

type Key = keyof Placeholders;
export type PlainKey = { [Each in Key]: [Placeholders[Each]] extends [never] ? Each : never }[Key];
type Values<Each extends Key> = [Placeholders[Each]] extends [never]
  ? []
  : [values: Record<Placeholders[Each], string | number>];

/** The player's language. Whatever it returns is plain text, never markup. */
export class Translator {
  private numbers = new Intl.NumberFormat();
  language!: Language;

  constructor(language: Language) {
    this.switchTo(language);
  }

  /** The language that the switch offers. */
  get next(): Language {
    return LANGUAGES[(LANGUAGES.indexOf(this.language) + 1) % LANGUAGES.length] ?? this.language;
  }

  switchTo(language: Language): void {
    this.language = language;
    this.numbers = numberFormat(language);
    document.documentElement.lang = language;
    document.title = this.text("page.title");
    for (const element of findAll("[data-text]"))
      setText(element, this.text(element.dataset.text as PlainKey));
    for (const element of findAll("[data-label]")) {
      const label = this.text(element.dataset.label as PlainKey);
      element.setAttribute("aria-label", label);
      if (element.matches(".round")) element.title = label;
    }
    for (const button of findAll('[data-action="language"]')) {
      button.lang = this.next;
      button.hidden = this.next === language;
      setText(button, strings[this.next]["language.name"]);
    }
  }

  text<Each extends Key>(key: Each, ...[values]: Values<Each>): string {
    const known: Record<string, string | number> = values ?? {};
    return strings[this.language][key].replace(/\{([^{}]*)\}/g, (whole, name: string) => {
      const value = known[name] ?? whole;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** For a line that the page rewrites by itself when the language changes. */
  assign(element: HTMLElement, key: PlainKey): void {
    element.dataset.text = key;
    setText(element, this.text(key));
  }

  number(value: number): string {
    return this.numbers.format(value);
  }

  name(character: Character): string {
    return character.names[this.language];
  }
}

function numberFormat(language: string): Intl.NumberFormat {
  try {
    // The fonts hold no other digits.
    return new Intl.NumberFormat(`${language}-u-nu-latn`);
  } catch {
    return new Intl.NumberFormat("en");
  }
}
