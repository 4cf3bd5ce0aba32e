/** The heavy parts, each fetched when it is first needed: hanzi, the pinyin dictionary and spreadsheets. */
import { loadScripted } from "../files";
import type { Parts } from "./lazy/parts";
import { HANZI } from "./lesson";
import type { Sentence } from "./sentence";

/** A font file, and the letters that it draws. */
export interface HanziFile {
  address: string;
  letters: string;
}

/** Addresses count from the game's folder. */
export interface LessonAssets {
  scripts: Record<keyof Parts, string>;
  /** For the lessons that were built in. */
  fonts: HanziFile[];
}

export interface LessonTools {
  /** Writes the text at once. Its hanzi and its pinyin follow, if they have yet to be fetched. */
  showChinese(element: HTMLElement, text: string, pinyin: boolean): void;
  /** Fetches all that `showChinese` will need. It never rejects: the system's fonts stand in. */
  prepare(sentences: readonly Sentence[], pinyin: boolean): Promise<void>;
  /** Makes the family "Lesson Hanzi" draw this text. It never rejects. */
  cover(text: string): Promise<void>;
  load<Name extends keyof Parts>(name: Name): Promise<Parts[Name]>;
  destroy(): void;
}

const FAMILY = "Lesson Hanzi";
const FIRST_LETTER = "\u00a1";

export function lessonTools(assets: LessonAssets, baseUrl: string): LessonTools {
  const life = new AbortController();
  const loading = new Map<string, Promise<unknown>>();
  const loaded: Partial<Parts> = {};
  const faces = new Map<HanziFile, FontFace>();

  function load<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
    if (!loading.has(name)) {
      const part = loadScripted<Parts[Name]>(new URL(assets.scripts[name], baseUrl).href, life.signal);
      loading.set(name, part);
      part.then(
        (value) => Object.assign(loaded, { [name]: value }),
        () => loading.delete(name),
      );
    }
    return loading.get(name) as Promise<Parts[Name]>;
  }

  function addFace(file: HanziFile): Promise<unknown> | undefined {
    if (life.signal.aborted) return undefined;
    let face = faces.get(file);
    if (!face) {
      const unicodeRange = [...file.letters]
        .map((letter) => `U+${letter.codePointAt(0)?.toString(16)}`)
        .join();
      const source = `url(${JSON.stringify(new URL(file.address, baseUrl).href)})`;
      face = new FontFace(FAMILY, source, { unicodeRange, weight: "100 900", display: "swap" });
      faces.set(file, face);
      // A shadow root cannot have fonts of its own.
      document.fonts.add(face);
    }
    return face.load();
  }

  async function cover(text: string): Promise<void> {
    const wanted = new Set([...text].filter((letter) => letter >= FIRST_LETTER));
    const take = (files: HanziFile[]) =>
      files
        .filter((file) => [...file.letters].filter((letter) => wanted.delete(letter)).length > 0)
        .map(addFace);
    const known = Promise.allSettled(take(assets.fonts));
    if (wanted.size > 0) await Promise.allSettled(take(await load("hanzi").catch(() => [])));
    await known;
  }

  function showChinese(element: HTMLElement, text: string, pinyin: boolean): void {
    const line = document.createElement("span");
    line.lang = "zh-Hans";
    line.style.fontFamily = `"${FAMILY}", sans-serif`;
    line.textContent = text;
    element.replaceChildren(line);
    void cover(text);
    if (!pinyin) return;
    const annotate = (syllablesOf: Parts["pinyin"]) => {
      line.replaceChildren(...withPinyin(text, syllablesOf(text)));
    };
    if (loaded.pinyin) annotate(loaded.pinyin);
    else load("pinyin").then(annotate, () => undefined);
  }

  return {
    load,
    cover,
    showChinese,
    async prepare(sentences, pinyin) {
      await Promise.allSettled([
        cover(sentences.map(({ chinese }) => chinese).join("")),
        pinyin && load("pinyin"),
      ]);
    },
    destroy() {
      life.abort();
      for (const face of faces.values()) document.fonts.delete(face);
    },
  };
}

function withPinyin(text: string, syllables: string[]): (Node | string)[] {
  return [...text].map((letter, at) => {
    if (!HANZI.test(letter) || !syllables[at]) return letter;
    const ruby = document.createElement("ruby");
    const above = document.createElement("rt");
    above.textContent = syllables[at];
    // One face for a syllable's plain and marked letters.
    above.style.fontFamily = "Arial, sans-serif";
    // Or two long syllables would run together.
    above.style.padding = "0 0.15em";
    ruby.append(letter, above);
    return ruby;
  });
}
