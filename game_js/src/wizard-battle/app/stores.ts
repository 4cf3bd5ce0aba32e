import { hashText } from "../../shared/deterministic/random";
import { type Backend, openStorage } from "../../shared/storage";
import type { Lesson } from "../lessons/lesson";
import type { BattleState } from "../rules/types";
import { isOutcome, type Outcome } from "./leaderboard";
import { type Settings, settingsFrom } from "./settings";

/** Raise it when `Settings`, `Match`, `BattleState` or `Outcome` changes shape, and read the older shape too. */
const FORMAT = 1;

/** All of a battle that stays the same while it is played. */
export interface Match {
  seed: string;
  settings: Settings;
  lesson: Lesson;
  isReview: boolean;
}

interface Store<Saved> {
  load(): Saved;
  save(saved: Saved): void;
}

export interface Stores {
  settings: Store<Settings>;
  leaderboard: Store<{ outcomes: Outcome[] }>;
  /** Apart from the battle, which is written at every tap, since a lesson may be long. */
  match: Store<Match | null>;
  battle: Store<BattleState | null>;
}

const NOWHERE: Backend = () => {
  throw new Error("Nothing is stored.");
};

/** Without a prefix for their keys, they last only as long as the game. */
export function openStores(prefix: string | undefined, storage: Backend = () => localStorage): Stores {
  const backend = prefix ? storage : NOWHERE;
  const open = <Saved extends object>(name: string, validate: (stored: Record<string, unknown>) => Saved) =>
    openStorage({ key: `${prefix}-${name}`, format: FORMAT, validate }, backend);

  /** A battle is resumed whole or not at all, so one check of its text stands for a check of every field. */
  function whole<Saved>(name: string): Store<Saved | null> {
    const checkOf = (value: unknown) => hashText(JSON.stringify(value ?? null));
    const store = open(name, ({ value, check }) => ({
      value: check === checkOf(value) ? value : null,
      check,
    }));
    return {
      load: () => (store.load().value ?? null) as Saved | null,
      save: (value) => store.save({ value, check: checkOf(value) }),
    };
  }

  return {
    settings: open("settings", settingsFrom),
    leaderboard: open("leaderboard", ({ outcomes }) => ({
      outcomes: Array.isArray(outcomes) ? outcomes.filter(isOutcome) : [],
    })),
    match: whole("match"),
    battle: whole("battle"),
  };
}
