import { bump, find, findAll, slotsOf } from "../../shared/ui/dom";
import { comboLeft, type Lesson, type Round, type RoundEvent, TICKS_PER_SECOND, targets } from "../sim";
import { figuresOf, wholeSeconds } from "./figures";
import type { Action } from "./input/actions";
import { PromptView } from "./prompt";
import type { GameTranslator } from "./text";

const URGENT_SECONDS = 10;
/** Counted in the round's ticks, so that a pause stops it too. */
const BANNER_TICKS = 90;

export interface HudState {
  round: Round;
  /** The countdown's figure, or 0 after it. */
  count: number;
  lesson: Lesson | null;
  rival: "friend" | "best" | "bot";
  beat: number | null;
  ghost: Round | null;
  isHeld(action: Action): boolean;
}

export class HudView {
  private readonly root = find("#round");
  private readonly write = slotsOf(this.root);
  private readonly score = find(".score", this.root);
  private readonly combo = find(".combo", this.root);
  private readonly clock = find(".clock", this.root);
  private readonly banner = find(".banner", this.root);
  private readonly rival = find(".rival", this.root);
  private readonly cityMap = find(".city-map", this.root);
  private readonly moves = findAll("[data-touch]", this.root);
  private readonly prompt: PromptView;

  constructor(private readonly translator: GameTranslator) {
    this.prompt = new PromptView(translator);
  }

  start({ buildings }: Round): void {
    this.prompt.start();
    this.cityMap.replaceChildren(...buildings.map(() => document.createElement("i")));
  }

  observe(round: Round, events: readonly RoundEvent[]): void {
    this.prompt.observe(round, events);
    for (const event of events) {
      if (event.kind === "hit") bump(this.score, 1.08);
      if (event.kind === "demolition") bump(this.combo, 1.3);
    }
    const onTheSecond = round.ticksLeft % TICKS_PER_SECOND === 0;
    if (onTheSecond && wholeSeconds(round.ticksLeft) <= URGENT_SECONDS) bump(this.clock, 1.2);
  }

  render(state: HudState): void {
    this.renderFigures(state);
    this.renderGauges(state);
    this.renderMoves(state);
    this.renderRival(state);
    this.renderBanner(state);
    this.prompt.render(state.round, state.lesson);
  }

  private renderFigures({ round }: HudState): void {
    const { translator } = this;
    const { stompCooldown } = round.monster;
    this.write({
      ...figuresOf(round, translator),
      multiplier: `×${round.multiplier}`,
      combo: round.combo ? translator.text("hud.combo", { count: round.combo }) : null,
      cooldown: stompCooldown ? String(wholeSeconds(stompCooldown)) : null,
    });
  }

  private renderRival({ round, rival, beat, ghost }: HudState): void {
    const { translator } = this;
    this.write({
      beat: beat === null ? null : translator.number(beat),
      ghost: ghost && translator.number(ghost.score),
    });
    translator.assign(find("dt", this.rival), `challenge.${rival}`);
    const theirs = ghost?.score ?? beat;
    this.rival.toggleAttribute("hidden", theirs === null);
    this.rival.toggleAttribute("data-ahead", round.score > (theirs ?? 0));
  }

  private renderBanner({ round, count }: HudState): void {
    const go = round.tick < BANNER_TICKS ? this.translator.text("hud.go") : null;
    const banner = count ? String(count) : go;
    if (banner && banner !== this.banner.textContent) bump(this.banner, 1.35);
    this.write({ banner });
  }

  private renderGauges({ round }: HudState): void {
    const { share, lapsing } = comboLeft(round);
    this.combo.style.setProperty("--left", share.toFixed(2));
    this.combo.toggleAttribute("data-lapsing", lapsing);
    this.combo.toggleAttribute("data-live", round.combo > 0);
    this.clock.toggleAttribute("data-urgent", wholeSeconds(round.ticksLeft) <= URGENT_SECONDS);
    for (const { id, health } of round.buildings)
      this.cityMap.children[id]?.toggleAttribute("data-down", !health);
  }

  private renderMoves({ round, isHeld }: HudState): void {
    const { heldCar, stompCooldown } = round.monster;
    const idle: Partial<Record<Action, boolean>> = {
      grab: heldCar === null && targets(round).grab === null,
      stomp: stompCooldown > 0,
    };
    for (const move of this.moves) {
      const action = move.dataset.touch as Action;
      move.toggleAttribute("data-held", isHeld(action));
      move.toggleAttribute("data-idle", idle[action] ?? false);
      if (action === "grab") {
        this.translator.assign(
          find(".move-name", move),
          heldCar === null ? "controls.grab" : "controls.throw",
        );
      } else if (action === "stomp") {
        const charge = 1 - stompCooldown / TICKS_PER_SECOND / round.tuning.stomp.cooldown;
        move.style.setProperty("--charge", stompCooldown ? charge.toFixed(2) : "0");
      }
    }
  }
}
