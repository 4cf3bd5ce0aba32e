/** The first preferred language that is available, exactly or else by its main tag: zh-CN finds zh-Hans. */
export function chooseLanguage<Tag extends string>(
  available: readonly Tag[],
  preferred: readonly (string | null)[],
): Tag | undefined {
  for (const preference of preferred) {
    const wanted = spelledOut(preference ?? "");
    const related = available.filter((tag) => mainTag(tag) === mainTag(wanted));
    const match =
      related.find((tag) => spelledOut(tag) === wanted) ??
      related.find((tag) => script(spelledOut(tag)) === script(wanted)) ??
      related[0];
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
