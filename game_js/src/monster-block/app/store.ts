import { daysBetween } from "../../shared/calendar";
import { type Backend, fieldsOf, isCount, openStorage } from "../../shared/storage";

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
  /** The lessons that are never shown again. */
  learned(): readonly string[];
  learn(lessons: readonly string[]): void;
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
  learned: string[];
}

export function openStore(backend?: Backend): Store {
  const { load, save } = openStorage({ key: KEY, format: FORMAT, validate: validated }, backend);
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
    learned: () => load().learned,
    learn(lessons) {
      if (lessons.length === 0) return;
      const saved = load();
      const learned = [...new Set([...saved.learned, ...lessons])];
      if (learned.length > saved.learned.length) save({ ...saved, learned });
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
    learned: Array.isArray(stored.learned) ? stored.learned.filter((name) => typeof name === "string") : [],
  };
}

function isBest(value: unknown): value is Best {
  return Array.isArray(value) && typeof value[0] === "string" && isCount(value[1]);
}
