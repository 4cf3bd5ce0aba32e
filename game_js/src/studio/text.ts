import { chooseLanguage } from "../shared/text/language";
import { Translator } from "../shared/text/translator";
import { find } from "../shared/ui/dom";
import { data } from "./data";

const asked = new URL(location.href).searchParams.get("lang");
const translator = new Translator<string, Record<string, string>>(
  data.strings,
  chooseLanguage(Object.keys(data.strings), [asked, ...navigator.languages]) ?? "en",
);

labelSwitch();

function offered(): string {
  const { languages } = translator;
  return languages[(languages.indexOf(language()) + 1) % languages.length] ?? language();
}

function labelSwitch(): void {
  Object.assign(find("[data-action=language]"), {
    lang: offered(),
    textContent: translator.languageName(offered()),
  });
}

export function t(key: string, values: Record<string, string | number> = {}): string {
  return translator.text(key, values);
}

export function hasText(key: string): boolean {
  return key in (data.strings.en ?? {});
}

export function language(): string {
  return translator.language;
}

export function shownName({ name, nameZh }: { name: string; nameZh: string | null }): string {
  return (language().startsWith("zh") && nameZh) || name;
}

/** The address keeps the choice through a reload. */
export function switchLanguage(): void {
  translator.switchTo(offered());
  labelSwitch();
  const address = new URL(location.href);
  address.searchParams.set("lang", language());
  history.replaceState(null, "", address);
}
