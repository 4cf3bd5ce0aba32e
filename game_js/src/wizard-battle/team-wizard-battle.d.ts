export type Team = "red" | "blue";

export interface Sentence {
  english: string;
  chinese: string;
  /** Other answers that count as right. */
  alternatives?: string[];
}

export interface Options {
  /** Such as "en" or "zh-Hans". Default: the browser's. */
  language?: string;
  difficulty?: "easy" | "normal" | "hard";
  rounds?: number;
  moreTime?: boolean;
  equalTurns?: boolean;
  combos?: boolean;
  powerUps?: boolean;
  pinyin?: boolean;
  readAloud?: boolean;
  muted?: boolean;
  redName?: string;
  blueName?: string;
  /** The ids of characters on the roster, for the champions and the boss. */
  red?: string;
  blue?: string;
  boss?: string;
  /** Opens on the teacher's screen, not in a battle. */
  home?: boolean;
  /** Still pictures, and no WebGL. */
  stills?: boolean;
  /** Keeps the settings, the battle and the leaderboard in localStorage, under keys that begin so. */
  storagePrefix?: string;
}

export interface Events {
  start: { rounds: number; bossHealth: number; isReview: boolean };
  turn: { round: number; team: Team; bossHealth: number; damage: Record<Team, number> };
  /** A wrong answer has `correct: false`, and no multiplier or damage. */
  cast: {
    round: number;
    team: Team;
    chinese: string;
    english: string;
    answer: string;
    correct: boolean;
    seconds: number;
    multiplier: number;
    damage: number;
    bossHealth: number;
  };
  victory: { winner: Team | "draw"; damage: Record<Team, number>; bossHealth: number };
  exit: { finished: boolean };
  /** After a fatal one, nothing is played. */
  error: { message: string; fatal: boolean };
}

export interface EventBus {
  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void;
}

export interface Mounting {
  /** At least 12 sentences. Without it, the teacher chooses among the lessons that were built in. */
  content?: { title?: string; sentences: Sentence[] };
  eventBus?: EventBus;
  options?: Options;
}

export declare const id: "team-wizard-battle";

/** The game fills the element. One that has no height gets three quarters of its width. */
export declare function mount(element: HTMLElement, mounting?: Mounting): { destroy(): void };
