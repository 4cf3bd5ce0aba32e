import { daysBetween } from "../../shared/calendar";

const KEY = "monster-block";
const FORMAT = 1;
const MAX_BESTS = 200;

export interface Preferences {
  /** These two may name a language or a monster that this build does not have. */
  language: string | null;
  monster: string | null;
  muted: boolean;
  ghost: boolean;
}

export interface RoundRecord {
  best: number;
  previousBest: number | null;
  isNewBest: boolean;
  streak: number;
}

export interface Store {
  preferences(): Preferences;
  prefer(changes: Partial<Preferences>): void;
  best(block: string): number | null;
  /** Days played in a row, up to today or yesterday. */
  streak(today: string): number;
  recordRound(block: string, score: number, today: string): RoundRecord;
}

type Best = [block: string, score: number];

interface Streak {
  lastDay: string;
  days: number;
}

interface Saved {
  preferences: Preferences;
  /** The block played longest ago comes first, and is the first to be forgotten. */
  bests: Best[];
  streak: Streak | null;
}

type Backend = () => Pick<Storage, "getItem" | "setItem">;

/** `backend` is a function because merely naming `localStorage` throws in a sandboxed frame. */
export function openStore(backend: Backend = () => localStorage): Store {
  const { load, save } = openSlot(backend);
  const best = (block: string) => load().bests.find(([name]) => name === block)?.[1] ?? null;

  return {
    preferences: () => load().preferences,
    prefer(changes) {
      const saved = load();
      save({ ...saved, preferences: { ...saved.preferences, ...changes } });
    },
    best,
    streak(today) {
      const { streak } = load();
      return streak && daysBetween(streak.lastDay, today) <= 1 ? streak.days : 0;
    },
    recordRound(block, score, today) {
      const saved = load();
      const previousBest = best(block);
      const latest: Best = [block, Math.max(score, previousBest ?? 0)];
      const bests = [...saved.bests.filter(([name]) => name !== block), latest].slice(-MAX_BESTS);
      const streak = extendStreak(saved.streak, today);
      save({ ...saved, bests, streak });
      return { best: latest[1], previousBest, isNewBest: score > (previousBest ?? 0), streak: streak.days };
    },
  };
}

function extendStreak(streak: Streak | null, today: string): Streak {
  if (streak) {
    const gap = daysBetween(streak.lastDay, today);
    // A clock set back keeps the streak, which then counts on from the corrected day.
    if (gap <= 1) return { lastDay: today, days: streak.days + (gap === 1 ? 1 : 0) };
  }
  return { lastDay: today, days: 1 };
}

/** Reads afresh each time, so that two tabs add to each other's records; falls back to memory for good. */
function openSlot(backend: Backend): { load(): Saved; save(saved: Saved): void } {
  let memory = validated({});
  let inMemory = false;

  function load(): Saved {
    if (inMemory) return memory;
    try {
      const stored = parsed(backend().getItem(KEY));
      // A newer release's data is left untouched: the player may well go back to that release.
      if (typeof stored.format === "number" && stored.format > FORMAT) inMemory = true;
      else memory = validated(stored.format === FORMAT ? stored : {});
    } catch {
      inMemory = true;
    }
    return memory;
  }

  function save(saved: Saved): void {
    memory = saved;
    if (inMemory) return;
    try {
      backend().setItem(KEY, JSON.stringify({ ...saved, format: FORMAT }));
    } catch {
      inMemory = true;
    }
  }

  return { load, save };
}

function parsed(text: string | null): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

/** Keeps every part that is sound, and fields that a later release added to this format. */
function validated(stored: Record<string, unknown>): Saved {
  const preferences = fieldsOf(stored.preferences);
  const { lastDay, days } = fieldsOf(stored.streak);
  const hasStreak = typeof lastDay === "string" && !Number.isNaN(Date.parse(lastDay)) && isCount(days);
  return {
    ...stored,
    preferences: {
      ...preferences,
      language: typeof preferences.language === "string" ? preferences.language : null,
      monster: typeof preferences.monster === "string" ? preferences.monster : null,
      muted: preferences.muted === true,
      ghost: preferences.ghost !== false,
    },
    bests: Array.isArray(stored.bests) ? stored.bests.filter(isBest) : [],
    streak: hasStreak ? { lastDay, days } : null,
  };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function isBest(value: unknown): value is Best {
  return Array.isArray(value) && typeof value[0] === "string" && isCount(value[1]);
}
