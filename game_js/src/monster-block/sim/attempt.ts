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

/** Where the score came from. The parts add up to it. */
export interface Points {
  hits: number;
  demolitions: number;
  throws: number;
  /** What multipliers added to those three. */
  combo: number;
  clear: number;
}

/** A round, with the record of how it went. */
export class Attempt {
  readonly round: Round;
  readonly inputs: Input[] = [];
  readonly points: Points = { hits: 0, demolitions: 0, throws: 0, combo: 0, clear: 0 };
  /** The tick that scored most, the first among equals. */
  bestMoment: Moment | null = null;
  /** What the same blows would have added, had the combo never lapsed. */
  lostToLapses = 0;
  private demolished = 0;

  constructor(tuning: Tuning, block: string, footprint: Footprint, rules = LATEST_RULES) {
    this.round = createRound(tuning, block, footprint, rules);
  }

  /** As it stood after the last of the inputs. */
  static replayed(tuning: Tuning, block: string, { footprint, inputs, rules }: Playback): Attempt {
    const attempt = new Attempt(tuning, block, footprint, rules);
    for (const input of inputs) attempt.step(input);
    return attempt;
  }

  get clearSeconds(): number | null {
    return this.round.ending === "cleared" ? this.round.tick / TICKS_PER_SECOND : null;
  }

  step(input: Input): readonly RoundEvent[] {
    const { round } = this;
    if (round.ending) return [];
    this.inputs.push(input);
    const { multiplier } = round;
    const events = step(round, input);
    this.tally(events, multiplier);
    const moment = momentOf(round, events);
    if (moment && moment.points > (this.bestMoment?.points ?? -1)) this.bestMoment = moment;
    return events;
  }

  /** Stands still for whatever time is left. */
  finish(): this {
    while (!this.round.ending) this.step(NO_INPUT);
    return this;
  }

  private tally(events: readonly RoundEvent[], multiplierBefore: number): void {
    let multiplier = multiplierBefore;
    for (const event of events) {
      if (event.kind === "finish") this.points.clear = event.bonus;
      if (!("points" in event)) continue;
      if (event.kind === "demolition") {
        multiplier = event.multiplier;
        this.demolished++;
      }
      const base = event.points / multiplier;
      this.points[PARTS[event.kind]] += base;
      this.points.combo += event.points - base;
      this.lostToLapses += base * multiplierAt(this.round, this.demolished) - event.points;
    }
  }
}

const PARTS = { hit: "hits", demolition: "demolitions", burst: "throws" } as const;
