import { type Lesson, lessonAt, lessonsLearned, type Round, type RoundEvent, targets } from "../sim";
import type { Store } from "./store";

/** A lesson stays long enough to be read, unless it can no longer be followed. */
const SHORTEST_TICKS = 120;
/** One that is ignored this long makes way for the others. */
const LONGEST_TICKS = 700;

/** Chooses the lesson to show. None comes back once it has been followed, or shown in a round that was finished. */
export class Coach {
  lesson: Lesson | null;
  private since = 0;
  private readonly learned: Set<string>;
  private readonly ticksShown = new Map<Lesson, number>();

  constructor(
    private readonly store: Pick<Store, "learned" | "learn">,
    round: Round,
  ) {
    this.learned = new Set(store.learned());
    this.lesson = lessonAt(round, this.learned);
  }

  /** Call after every tick. */
  observe(round: Round, events: readonly RoundEvent[]): void {
    const { lesson, ticksShown } = this;
    if (lesson) ticksShown.set(lesson, (ticksShown.get(lesson) ?? 0) + 1);
    const enough = round.ending ? SHORTEST_TICKS : LONGEST_TICKS;
    const seen = [...ticksShown].filter(([, ticks]) => ticks >= enough).map(([name]) => name);
    this.learn([...lessonsLearned(round, events), ...seen]);
    const isImpossible = lesson === "grab" && targets(round).grab === null;
    const isBeingRead = round.tick - this.since < SHORTEST_TICKS;
    if (lesson && isBeingRead && !isImpossible && !this.learned.has(lesson)) return;
    this.lesson = lessonAt(round, this.learned);
    if (this.lesson !== lesson) this.since = round.tick;
  }

  private learn(lessons: Lesson[]): void {
    const fresh = lessons.filter((lesson) => !this.learned.has(lesson));
    for (const lesson of fresh) this.learned.add(lesson);
    if (fresh.length) this.store.learn(fresh);
  }
}
