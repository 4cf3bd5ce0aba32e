import { bump, find, findAll, setText, slotsOf } from "../../shared/ui/dom";
import { type Round, type RoundEvent, TICKS_PER_SECOND, targets } from "../sim";
import type { Action } from "./input/actions";
import type { GameTranslator } from "./text";

const URGENT_SECONDS = 10;
/** Counted in the round's ticks, so that a pause stops them too. */
const BANNER_TICKS = 90;
const HINT_TICKS = 130;

export interface HudState {
  round: Round;
  beat: number | null;
  ghost: Round | null;
  isHeld(action: Action): boolean;
}

type Refusal = Extract<RoundEvent, { kind: "refused" }>["reason"];

const wholeSeconds = (ticks: number) => Math.ceil(ticks / TICKS_PER_SECOND);

export class HudView {
  private readonly root = find("#round");
  private readonly write = slotsOf(this.root);
  private readonly score = find(".score", this.root);
  private readonly combo = find(".combo", this.root);
  private readonly clock = find(".clock", this.root);
  private readonly banner = find(".banner", this.root);
  private readonly hint = find(".hint", this.root);
  private readonly cityMap = find(".city-map", this.root);
  private readonly moves = findAll("[data-touch]", this.root);
  private refusal: { reason: Refusal; until: number } | null = null;

  constructor(private readonly translator: GameTranslator) {}

  start({ buildings }: Round): void {
    this.refusal = null;
    this.cityMap.replaceChildren(...buildings.map(() => document.createElement("i")));
  }

  observe(round: Round, events: readonly RoundEvent[]): void {
    for (const event of events) {
      if (event.kind === "refused") this.refusal = { reason: event.reason, until: round.tick + HINT_TICKS };
      if (event.kind === "grab" || event.kind === "stomp") this.refusal = null;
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
    this.banner.hidden = state.round.tick >= BANNER_TICKS;
    setText(this.hint, this.hintFor(state.round));
  }

  private renderFigures({ round, beat, ghost }: HudState): void {
    const { translator } = this;
    const { stompCooldown } = round.monster;
    this.write({
      score: translator.number(round.score),
      time: String(wholeSeconds(round.ticksLeft)),
      multiplier: `×${round.multiplier}`,
      combo: round.combo ? translator.text("hud.combo", { count: round.combo }) : null,
      demolished: `${round.demolished}/${round.buildings.length}`,
      beat: beat === null ? null : translator.number(beat),
      ghost: ghost && translator.number(ghost.score),
      cooldown: stompCooldown ? String(wholeSeconds(stompCooldown)) : null,
    });
    for (const [rival, score] of Object.entries({ beat, ghost: ghost?.score })) {
      find(`[data-stat="${rival}"]`, this.root).toggleAttribute("data-ahead", round.score > (score ?? 0));
    }
  }

  private renderGauges({ round }: HudState): void {
    const comboLeft = round.comboTicksLeft / TICKS_PER_SECOND / round.tuning.round.comboWindow;
    this.combo.style.setProperty("--left", comboLeft.toFixed(2));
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

  private hintFor({ tick, monster }: Round): string {
    if (!this.refusal || tick >= this.refusal.until) return "";
    if (this.refusal.reason === "noCar") return this.translator.text("hud.no_car");
    const seconds = wholeSeconds(monster.stompCooldown);
    return seconds ? this.translator.text("hud.stomp_recharging", { seconds }) : "";
  }
}
