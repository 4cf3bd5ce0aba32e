import type { Lesson } from "../lessons/lesson";
import type { Events } from "../team-wizard-battle";
import type { Kit } from "../ui/kit";

/** What differs between the game's own page and another application's. */
export interface Host {
  root: HTMLElement;
  /** It carries `data-screen` and `data-ready`. */
  marked: HTMLElement;
  keyboard: HTMLElement;
  /** The address of the game's folder. */
  base: string;
  signal: AbortSignal;
  storagePrefix: string | undefined;
  /** They overrule the stored settings. */
  given: Record<string, unknown>;
  language: string | null;
  isFrozen: boolean;
  stills: boolean;
  builtIn: readonly [Lesson, ...Lesson[]];
  own(): Lesson[];
  /** Fills `box` until it calls `done`, with the id of the lesson if one was saved. */
  edit?(box: HTMLElement, lesson: Lesson | undefined, kit: Kit, done: (id?: string) => void): void;
  print(sheet: HTMLElement): void;
  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void;
  onLanguage?(kit: Kit): void;
}
