import type { Tuning } from "#data";
import { type Moment, momentOf } from "./gains";
import { createRound, NO_INPUT, step } from "./round";
import { multiplierAt } from "./scoring";
import {
  type Footprint,
  type Input,
  LATEST_RULES,
  type Playback,
  type Round,
  type RoundEvent,
  TICKS_PER_SECOND,
} from "./types";
import { createWhatIfs, type WhatIf } from "./what-if";

/** Where the score came from. The parts add up to it. */
export interface Points {
  hits: number;
  demolitions: number;
  throws: number;
  /** What multipliers added to those three. */
  combo: number;
  clear: number;
}

export interface Lapse {
  combo: number;
  /** What the same blows would have added, had this combo lasted until the next began. */
  cost: number;
}

const PARTS = { hit: "hits", demolition: "demolitions", burst: "throws" } as const;

/** A round, with the record of how it went. */
export class Attempt {
  readonly round: Round;
  readonly inputs: Input[] = [];
  readonly points: Points = { hits: 0, demolitions: 0, throws: 0, combo: 0, clear: 0 };
  readonly lapses: Lapse[] = [];
  readonly whatIfs: readonly WhatIf[];
  /** The tick that scored most, the first among equals. */
  bestMoment: Moment | null = null;

  constructor(tuning: Tuning, block: string, footprint: Footprint, rules = LATEST_RULES) {
    this.round = createRound(tuning, block, footprint, rules);
    this.whatIfs = createWhatIfs(this.round, this.inputs);
  }

  /** As it stood after the last of the inputs. */
  static replayed(tuning: Tuning, block: string, { footprint, inputs, rules }: Playback): Attempt {
    const attempt = new Attempt(tuning, block, footprint, rules);
    for (const input of inputs) attempt.play(input);
    return attempt;
  }

  get clearSeconds(): number | null {
    return this.round.ending === "cleared" ? this.round.tick / TICKS_PER_SECOND : null;
  }

  step(input: Input): readonly RoundEvent[] {
    const events = this.play(input);
    // Played all at once at the whistle, these would stall a phone.
    for (const whatIf of this.whatIfs) whatIf.playTo(this.round.tick);
    return events;
  }

  /** Stands still for whatever time is left. */
  finish(): this {
    while (!this.round.ending) this.play(NO_INPUT);
    return this;
  }

  private play(input: Input): readonly RoundEvent[] {
    const { round } = this;
    if (round.ending) return [];
    this.inputs.push(input);
    let { combo } = round;
    const events = step(round, input);
    for (const event of events) {
      if (event.kind === "demolition") combo = event.combo;
      if ("points" in event) this.tally(PARTS[event.kind], event.points, combo);
      else if (event.kind === "comboEnd") this.lapses.push({ combo, cost: 0 });
      else if (event.kind === "finish") this.points.clear = event.bonus;
    }
    const moment = momentOf(round, events);
    if (moment && moment.points > (this.bestMoment?.points ?? -1)) this.bestMoment = moment;
    return events;
  }

  private tally(part: keyof Points, points: number, combo: number): void {
    const base = points / multiplierAt(this.round, combo);
    this.points[part] += base;
    this.points.combo += points - base;
    const lapse = this.lapses[this.lapses.length - 1];
    if (lapse) lapse.cost += base * multiplierAt(this.round, lapse.combo + combo) - points;
  }
}
