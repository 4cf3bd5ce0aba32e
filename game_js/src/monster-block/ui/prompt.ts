import { find, findAll, setText } from "../../shared/ui/dom";
import { type Lesson, type Round, type RoundEvent, targets } from "../sim";
import { wholeSeconds } from "./figures";
import type { GameTranslator } from "./text";

/** Counted in the round's ticks, so that a pause stops it too. */
const SETBACK_TICKS = 130;
const CONTROL_OF_LESSON = {
  move: "move",
  claw: "claw",
  grab: "grab",
  throw: "grab",
  stomp: "stomp",
  combo: null,
};

type Setback = Extract<RoundEvent, { kind: "refused" | "miss" }>;

interface Prompt {
  kind: "lesson" | "setback";
  control: string | null;
  text: string;
}

/** The few words beside the round's buttons: why a press did nothing, or else a lesson. */
export class PromptView {
  private readonly root = find("#round .prompt");
  private readonly line = find(".hint", this.root);
  private readonly symbols = findAll("[data-control]", this.root);
  private readonly controls = findAll("#round [data-touch], #round .stick");
  private setback: { event: Setback; until: number } | null = null;

  constructor(private readonly translator: GameTranslator) {}

  start(): void {
    this.setback = null;
  }

  observe(round: Round, events: readonly RoundEvent[]): void {
    if (events.some(({ kind }) => kind === "grab" || kind === "stomp")) this.setback = null;
    for (const event of events) {
      if (event.kind === "refused" || event.kind === "miss")
        this.setback = { event, until: round.tick + SETBACK_TICKS };
    }
    if (this.setback && (round.tick >= this.setback.until || !stillHolds(this.setback.event, round)))
      this.setback = null;
  }

  render(round: Round, lesson: Lesson | null): void {
    const prompt = this.setback ? this.explain(this.setback.event, round) : lesson && this.teach(lesson);
    setText(this.line, prompt?.text ?? "");
    if (!prompt) delete this.root.dataset.kind;
    else if (this.root.dataset.kind !== prompt.kind) this.root.dataset.kind = prompt.kind;
    for (const symbol of this.symbols)
      symbol.toggleAttribute("hidden", symbol.dataset.control !== prompt?.control);
    const taught = prompt?.kind === "lesson" && prompt.control;
    for (const control of this.controls)
      control.toggleAttribute("data-taught", (control.dataset.touch ?? "move") === taught);
  }

  private teach(lesson: Lesson): Prompt {
    return {
      kind: "lesson",
      control: CONTROL_OF_LESSON[lesson],
      text: this.translator.text(`lesson.${lesson}`),
    };
  }

  private explain(event: Setback, { monster }: Round): Prompt {
    const { translator } = this;
    const about = (control: string, text: string): Prompt => ({ kind: "setback", control, text });
    if (event.kind === "miss")
      return about(event.attack === "car" ? "grab" : "stomp", translator.text(`hud.${event.attack}_missed`));
    if (event.reason === "noCar") return about("grab", translator.text("hud.no_car"));
    return about(
      "stomp",
      translator.text("hud.stomp_recharging", { seconds: wholeSeconds(monster.stompCooldown) }),
    );
  }
}

function stillHolds(event: Setback, round: Round): boolean {
  if (event.kind === "miss") return true;
  return event.reason === "noCar" ? targets(round).grab === null : round.monster.stompCooldown > 0;
}
