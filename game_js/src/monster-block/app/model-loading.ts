import type { Character } from "#data";
import type { ModelKind } from "../../shared/character/loader";
import type { Services } from "./services";

/** How long Play waits for a model before the round starts with a placeholder. */
const MAX_WAIT_MILLISECONDS = 8000;

/** Loads the chosen monster's model, says if that fails, and holds Play back meanwhile. */
export class ModelLoading {
  state: ModelKind | "loading" = "loading";
  private waiting: { start: () => void; timer: number } | null = null;

  constructor(
    private readonly services: Services,
    private monster: Character,
  ) {
    this.load(monster);
  }

  get hasFailed(): boolean {
    return this.state === "static" || this.state === "procedural";
  }

  get isAwaited(): boolean {
    return this.waiting !== null;
  }

  /** The last result may be another monster's than the chosen one's. */
  show(monster: Character): void {
    if (monster !== this.monster) this.load(monster);
  }

  async load(monster: Character): Promise<void> {
    const { renderer, notices, translator } = this.services;
    this.monster = monster;
    this.state = "loading";
    notices.withdraw("model");
    const outcome = await renderer.showMonster(monster);
    if (outcome === "superseded") return;
    this.state = outcome;
    if (outcome === "animated") notices.withdraw("model");
    else
      notices.post("model", () =>
        translator.text(`fault.model_${outcome}`, { monster: translator.name(monster) }),
      );
    document.body.dataset.ready = "";
    this.stopWaiting();
  }

  /** Starts as soon as the model is there, and once however often it is asked. */
  whenReady(start: () => void): void {
    if (this.state !== "loading") start();
    else this.waiting ??= { start, timer: window.setTimeout(() => this.timeOut(), MAX_WAIT_MILLISECONDS) };
  }

  private timeOut(): void {
    const { notices, translator } = this.services;
    notices.post("model", () =>
      translator.text("fault.model_slow", { monster: translator.name(this.monster) }),
    );
    this.stopWaiting();
  }

  private stopWaiting(): void {
    const { waiting } = this;
    this.waiting = null;
    clearTimeout(waiting?.timer);
    waiting?.start();
  }
}
