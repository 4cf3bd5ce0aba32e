import { tuning } from "#data/wizard-battle";
import { setText } from "../../shared/ui/dom";
import { limitsOf, speedOf } from "../rules/standing";
import type { RuleOptions, Turn } from "../rules/types";
import type { Text } from "../text";
import { el } from "./elements";
import { tenths } from "./kit";

/** The turn's clock, and the multiplier that an answer would get now. */
export class Gauge {
  private readonly multiplier = el("b.figure");
  private readonly seconds = el("span.seconds");
  private readonly fuse = el("span.fuse", el("i"));
  readonly element = el("div.gauge", this.multiplier, this.seconds, this.fuse);
  private readonly longest: number;

  constructor(
    private readonly text: Text,
    private readonly options: RuleOptions,
  ) {
    const { normal, ...faster } = limitsOf(tuning, options);
    this.longest = normal;
    for (const limit of Object.values(faster))
      this.fuse.appendChild(el("u")).style.left = `${100 - (100 * limit) / normal}%`;
  }

  show({ seconds, frozen, spent }: Turn): void {
    const speed = speedOf(tuning, this.options, seconds);
    const doubling = spent.includes("double") ? tuning.powerUps.doubleMultiplier : 1;
    const look = frozen > 0 ? "frozen" : speed;
    if (this.element.dataset.speed !== look) this.element.dataset.speed = look;
    setText(this.multiplier, `×${tuning.speed[speed].multiplier * doubling}`);
    setText(this.seconds, this.text.text("battle.seconds", { seconds: tenths(seconds) }));
    this.fuse.style.setProperty("--share", Math.max(0, 1 - seconds / this.longest).toFixed(3));
  }
}
