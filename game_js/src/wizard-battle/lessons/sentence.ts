/** A sentence's words: how they are counted, shown on tiles and compared. */

export interface Sentence {
  english: string;
  chinese: string;
  /** Other answers that count as right. */
  alternatives: string[];
}

const INITIALS = String.raw`\p{L}(?:\.\p{L})+(?!\p{L})\.?`;
const NUMBER = String.raw`\d+(?:[:./]\d+|,\d{3})+\p{L}*`;
const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}]*`;
const WORD = new RegExp(`${INITIALS}|[$£€¥]?(?:${NUMBER}|${LETTERS})(?:['°-]${LETTERS})*[%°]?|[&+=×÷]`, "gu");
const TITLE = /^(Mr|Mrs|Ms|Dr|St)$/;
/** What opens a textbook's sentences and has a capital wherever it stands. */
const NAMES = new Set(
  `I Mr Mrs Ms Dr Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February April June July
  August September October November December Christmas English Chinese China America Canada Australia England
  Japan Beijing Shanghai London Alice Amy Ann Anna Ben Bob Danny David Helen Jack Jane Jenny Jim John Kate Lily
  Linda Lisa Lucy Mary Mike Peter Sam Sarah Tim Tom Tony Chen Li Liu Wang Wu Yang Zhang`.split(/\s+/),
);
const ALSO_PLAIN_WORDS = new Set(["May", "Will", "Miss", "A", "The"]);

/** With a keyboard's letters, punctuation and apostrophe, whatever it was typed with. */
export function plainEnglish(text: string): string {
  return text
    .replace(/[‘’‛ʼ`´′＇｀]/g, "'")
    .normalize("NFKC")
    .replace(/[‐‑]/g, "-")
    .replace(/。/g, ".")
    .replace(/、/g, ",");
}

/** As they are written, without the punctuation round them. "don't", "T-shirt" and "7:30" are one word each. */
export function words(text: string): string[] {
  return placedWords(text).map(({ word }) => word);
}

/** Equal for words that are interchangeable. "its" and "it's" are not. */
export function wordKey(word: string): string {
  return sentenceKey(word);
}

export function sentenceKey(text: string): string {
  return words(text)
    .join(" ")
    .toLowerCase()
    .replace(/\.(?!\d)|'(?= |$)/g, "");
}

/** Its words with no capital that shows where a sentence opens. The lesson tells which words are names. */
export function tiles(english: string, lesson: readonly Sentence[] = []): string[] {
  const placed = placedWords(english);
  return placed.map(({ word, opens }) => {
    const stem = stemOf(word);
    const isName =
      NAMES.has(stem) ||
      /^T-|.\p{Lu}/u.test(word) ||
      (!ALSO_PLAIN_WORDS.has(stem) && namesIn(lesson).has(stem));
    return opens && !isName ? word.toLowerCase() : word;
  });
}

/** Its tiles, then at most `spare` more, with which as many alternatives as possible can be built too. */
export function bankWords(sentence: Sentence, lesson: readonly Sentence[] = [], spare = 2): string[] {
  const bank = tiles(sentence.english, lesson);
  const most = bank.length + spare;
  for (const alternative of sentence.alternatives) {
    const unused = bank.map(wordKey);
    const lacking = tiles(alternative, lesson).filter((tile) => {
      const at = unused.indexOf(wordKey(tile));
      if (at >= 0) unused.splice(at, 1);
      return at < 0;
    });
    if (bank.length + lacking.length <= most) bank.push(...lacking);
  }
  return bank;
}

/** `rightWords` is the longest beginning that the answer shares with any accepted one. */
export function judge(answer: readonly string[], sentence: Sentence): { right: boolean; rightWords: number } {
  const given = answer.map(wordKey);
  let rightWords = 0;
  for (const accepted of [sentence.english, ...sentence.alternatives]) {
    const wanted = words(accepted).map(wordKey);
    const wrongAt = given.findIndex((key, at) => key !== wanted[at]);
    if (wrongAt < 0 && given.length === wanted.length) return { right: true, rightWords: given.length };
    rightWords = Math.max(rightWords, wrongAt < 0 ? given.length : wrongAt);
  }
  return { right: false, rightWords };
}

function placedWords(written: string): { word: string; opens: boolean }[] {
  const text = plainEnglish(written);
  const hasSingleQuotes = /(^|\s)'/.test(text);
  let previous = "";
  let end = 0;
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => {
    const gap = text.slice(end, index);
    const opens = end === 0 || (/[.!?:]|["“']$/.test(gap) && !TITLE.test(previous));
    previous = word;
    end = index + word.length;
    const isPossessive = !hasSingleQuotes && word.endsWith("s") && text[end] === "'";
    return { word: isPossessive ? `${word}'` : word, opens };
  });
}

function stemOf(word: string): string {
  return word.replace(/'.*/, "");
}

const knownNames = new WeakMap<readonly Sentence[], Set<string>>();

/** The words that have a capital in the middle of a sentence, and are never written without one. */
function namesIn(lesson: readonly Sentence[]): Set<string> {
  let names = knownNames.get(lesson);
  if (!names) {
    const inner = lesson.flatMap(({ english }) => placedWords(english).filter(({ opens }) => !opens));
    const stems = new Set(inner.map(({ word }) => stemOf(word)));
    names = new Set([...stems].filter((stem) => !stems.has(stem.toLowerCase())));
    knownNames.set(lesson, names);
  }
  return names;
}
