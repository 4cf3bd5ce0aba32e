import { type Language, type Placeholders, strings } from "#data/wizard-battle";
import { chooseLanguage } from "../shared/text/language";
import { Translator } from "../shared/text/translator";
import type { Text as LooseText } from "./lessons/lesson";

export const LANGUAGES = Object.keys(strings) as [Language, ...Language[]];

/** Leaves the page's own language and title alone, since the page may be another application's. */
export class Text extends Translator<Language, Placeholders> {
  constructor(preferred: readonly (string | null)[]) {
    super(strings, chooseLanguage(LANGUAGES, [...preferred, ...navigator.languages]) ?? LANGUAGES[0]);
  }

  override switchTo(language: Language): void {
    this.language = language;
  }

  /** For keys that are put together at run time. */
  readonly loose: LooseText = (key, values) => this.text(key as "battle.turn", values as { team: string });
}
