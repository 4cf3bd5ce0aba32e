import { type Language, type Placeholders, strings } from "#data";
import { chooseLanguage } from "../../shared/text/language";
import { type PlainKey as PlainKeyOf, Translator } from "../../shared/text/translator";

export type GameTranslator = Translator<Language, Placeholders>;
export type PlainKey = PlainKeyOf<Placeholders>;

export function createTranslator(preferred: readonly (string | null)[]): GameTranslator {
  const languages = Object.keys(strings) as [Language, ...Language[]];
  return new Translator(strings, chooseLanguage(languages, preferred) ?? languages[0]);
}
