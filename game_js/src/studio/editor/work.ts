/** One character being worked on: its choices, and what the pipeline last made of them. */

import { Figure } from "../../shared/viewer/figure";
import type { Activity } from "../activity";
import { ask, fetchModel, noteOf, type Progress, runJob } from "../server";
import type { Baked, Choices, History, Note, Results, Source, WorkRecord } from "../shapes";
import { current, isSame, stepped, withChange } from "./history";

/** Changes to one choice that follow each other this closely are undone together. */
const MERGE_MILLISECONDS = 600;

export class Work {
  shipped: (Baked & { figure: Figure }) | null = null;
  source: (Source & { figure: Figure; key: string }) | null = null;
  refusal: Note | null = null;
  /** The choices that `shipped` was made from. */
  bakedFrom: Choices | null = null;
  /** What a drag in progress would change. */
  private draft: Partial<Choices> = {};
  private lastEdit = { keys: "", time: 0 };
  private tried: Choices | null = null;
  private isBaking = false;
  private isClosed = false;
  private recording: Promise<unknown> = Promise.resolve();

  constructor(
    public record: WorkRecord,
    private readonly activity: Activity,
    private readonly onChange: () => void,
  ) {}

  get choices(): Choices {
    return { ...current(this.record.history), ...this.draft };
  }

  get hasChanges(): boolean {
    return (
      this.record.character === null || !isSame(current(this.record.history), this.record.history.steps[0])
    );
  }

  /** Whether `shipped` shows the present choices. */
  get isSettled(): boolean {
    return isSame(this.bakedFrom, this.choices);
  }

  preview(change: Partial<Choices>): void {
    this.draft = change;
    this.onChange();
  }

  /** A `gradual` change is one of a run, such as a key held on a slider. */
  edit(change: Partial<Choices>, gradual = false): void {
    const edit = { keys: gradual ? Object.keys(change).join() : "", time: performance.now() };
    const merge =
      gradual && edit.keys === this.lastEdit.keys && edit.time - this.lastEdit.time < MERGE_MILLISECONDS;
    this.moveTo(withChange(this.record.history, change, merge, this.shipped ?? {}));
    this.lastEdit = edit;
  }

  step(by: 1 | -1): void {
    this.moveTo(stepped(this.record.history, by));
  }

  /** Goes on with the same character under another record, as after saving. */
  continueAs(record: WorkRecord): void {
    this.record = record;
    this.bakeAgain();
  }

  bakeAgain(): void {
    this.tried = this.refusal = null;
    this.bake();
  }

  /** Runs in its turn, and shows what refuses it. */
  async attempt<Result>(task: (progress: Progress) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.activity.run(task);
    } catch (error) {
      const note = noteOf(error);
      if (note.code !== "cancelled") this.refusal = note;
      return undefined;
    } finally {
      this.onChange();
    }
  }

  job<Job extends keyof Results>(job: Job, progress: Progress, quick = false): Promise<Results[Job]> {
    return runJob(job, { work: this.record.id, choices: current(this.record.history), quick }, progress);
  }

  /** Resolves once the server has every step. */
  recorded(): Promise<unknown> {
    return this.recording;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    if (this.isBaking) this.activity.cancel();
    await this.recording;
    // Files that never gave a character, and that no choice could mend, are not work to come back to.
    const isHopeless =
      !this.shipped && this.record.history.steps.length === 1 && this.refusal?.code.startsWith("refused");
    if (isHopeless) await ask("DELETE", `works/${this.record.id}`).catch(() => {});
  }

  private moveTo(history: History): void {
    this.draft = {};
    this.lastEdit.keys = "";
    if (history !== this.record.history) this.store(history);
    this.bake();
  }

  private store(history: History): void {
    const { id } = this.record;
    this.record = { ...this.record, history };
    this.recording = this.recording
      .then(() => ask("PUT", `works/${id}`, history))
      .catch((error) => {
        if (id === this.record.id) this.refusal = noteOf(error);
        this.onChange();
      });
  }

  /** One bake at a time. Choices that were replaced while it ran are never baked. */
  private bake(): void {
    const isDue = () => !this.isClosed && !isSame(this.tried, current(this.record.history));
    if (!this.isBaking && isDue()) {
      this.isBaking = true;
      this.activity.run(async (progress) => {
        while (isDue()) {
          this.tried = current(this.record.history);
          try {
            await this.bakeOnce(this.tried, progress, isDue);
          } catch (error) {
            if (!isDue()) this.refusal = noteOf(error);
          }
          this.onChange();
        }
        this.isBaking = false;
      });
    }
    this.onChange();
  }

  private async bakeOnce(choices: Choices, progress: Progress, isOutdated: () => boolean): Promise<void> {
    const request = { work: this.record.id, choices };
    const baked = await runJob("bake", request, progress);
    const figure = baked.model === this.shipped?.model ? this.shipped.figure : await load(baked.model);
    if (this.isClosed) return;
    [this.shipped, this.bakedFrom, this.refusal] = [{ ...baked, figure }, choices, null];
    if (baked.name !== this.record.history.title) this.store({ ...this.record.history, title: baked.name });
    this.onChange();
    if (baked.sourceKey === this.source?.key || isOutdated()) return;
    const source = await runJob("source", request, {
      ...progress,
      onPhase: () => progress.onPhase("Listing"),
    });
    const opened = await load(source.model);
    if (this.isClosed) return;
    this.source = { ...source, figure: opened, key: baked.sourceKey };
  }
}

export async function load(address: string): Promise<Figure> {
  return Figure.open(await fetchModel(address));
}
