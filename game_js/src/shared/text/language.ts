/** The first wish that a language answers, exactly or else by its main tag: zh-CN finds zh-Hans. */
export function chooseLanguage<Tag extends string>(
  available: readonly Tag[],
  wishes: readonly (string | null)[],
): Tag | undefined {
  for (const wish of wishes) {
    const wanted = spelledOut(wish ?? "");
    const kin = available.filter((tag) => mainTag(tag) === mainTag(wanted));
    const match =
      kin.find((tag) => spelledOut(tag) === wanted) ??
      kin.find((tag) => script(spelledOut(tag)) === script(wanted)) ??
      kin[0];
    if (match) return match;
  }
  return undefined;
}

/** With its likely script and region: zh-TW becomes zh-Hant-TW. */
function spelledOut(tag: string): string {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize().baseName;
  } catch {
    return tag;
  }
}

const mainTag = (tag: string) => tag.split("-")[0];
const script = (tag: string) => tag.split("-")[1];
