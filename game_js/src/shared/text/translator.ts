import { findAll, setText } from "../ui/dom";

/** `Placeholders` gives each string's key the names that it takes, or `never`. */
export type PlainKey<Placeholders> = {
  [Key in keyof Placeholders]: [Placeholders[Key]] extends [never] ? Key : never;
}[keyof Placeholders] &
  string;
type Values<Names> = [Names] extends [never] ? [] : [values: Record<Names & string, string | number>];
/** Every page has these. */
type PageKey = "page.title" | "language.name";

/** The player's language. Whatever it returns is plain text, never markup. */
export class Translator<Language extends string, Placeholders> {
  private numbers = new Intl.NumberFormat();
  language!: Language;

  constructor(
    private readonly strings: Record<Language, Record<keyof Placeholders | PageKey, string>>,
    language: Language,
  ) {
    this.switchTo(language);
  }

  get languages(): Language[] {
    return Object.keys(this.strings) as Language[];
  }

  /** As its own speakers write it. */
  languageName(language: Language): string {
    return this.strings[language]["language.name"];
  }

  /** Rewrites every `data-text` and `data-label` on the page. */
  switchTo(language: Language): void {
    const strings = this.strings[language];
    this.language = language;
    this.numbers = numberFormat(language);
    document.documentElement.lang = language;
    document.title = strings["page.title"];
    for (const element of findAll("[data-text]"))
      setText(element, strings[element.dataset.text as keyof Placeholders]);
    for (const element of findAll("[data-label]")) {
      const label = strings[element.dataset.label as keyof Placeholders];
      element.setAttribute("aria-label", label);
      if (element.matches(".round")) element.title = label;
    }
  }

  text<Key extends keyof Placeholders>(key: Key, ...[values]: Values<Placeholders[Key]>): string {
    const known: Record<string, string | number> = values ?? {};
    return this.strings[this.language][key].replace(/\{([^{}]*)\}/g, (whole, name: string) => {
      const value = known[name] ?? whole;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** For a line that the page rewrites by itself when the language changes. */
  assign(element: HTMLElement, key: PlainKey<Placeholders>): void {
    element.dataset.text = key;
    setText(element, this.strings[this.language][key]);
  }

  number(value: number): string {
    return this.numbers.format(value);
  }

  name(character: { names: Record<Language, string> }): string {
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
