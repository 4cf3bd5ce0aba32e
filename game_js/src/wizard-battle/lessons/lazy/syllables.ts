import { customPinyin, pinyin } from "pinyin-pro";

// Words of a child's textbook that the dictionary misreads.
customPinyin({
  睡不着觉: "shuì bu zháo jiào",
  睡不着: "shuì bu zháo",
  待在: "dāi zài",
  饺子: "jiǎo zi",
  箱子: "xiāng zi",
  种树: "zhòng shù",
  种花: "zhòng huā",
  谁: "shéi",
  谢谢: "xiè xie",
  名字: "míng zi",
  朋友: "péng you",
  时候: "shí hou",
  东西: "dōng xi",
  窗户: "chuāng hu",
  告诉: "gào su",
  早上: "zǎo shang",
  晚上: "wǎn shang",
  多少: "duō shao",
});

const OBTAINS = /[获取赢难心所不]得|得[到分了意奖出知第]/;
const MUST = /[我你您他她它们还就也都]得/;
const ADVERB =
  /(?:(.)\1|开心|高兴|快乐|认真|仔细|努力|小心|安静|耐心|生气|伤心|兴奋|飞快|很快|[大小轻]声)地$/;

/** One for each character, or "". */
export function syllablesOf(text: string): string[] {
  const letters = [...text];
  return pinyin(text, { type: "all" }).map(({ isZh, origin, pinyin: syllable }, at) => {
    const isAdverb = origin === "地" && ADVERB.test(letters.slice(0, at + 1).join(""));
    if (isAdverb && !/[方图铁球址点板]/.test(letters[at + 1] ?? "")) return "de";
    if (origin !== "得" || syllable !== "dé" || at === 0) return isZh ? syllable : "";
    // The dictionary reads a lone 得 as "obtain", but it is mostly the particle of 跑得快.
    const around = letters.slice(at - 1, at + 2).join("");
    if (OBTAINS.test(around)) return syllable;
    return MUST.test(around) ? "děi" : "de";
  });
}
