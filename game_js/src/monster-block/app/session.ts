import { type Character, tuning } from "#data";
import {
  createGhost,
  createRound,
  encodeReplay,
  type Input,
  type Round,
  type RoundEvent,
  step,
} from "../sim";
import type { Challenge } from "./challenge";

/** One attempt at a block: the player's round, its recording, and a friend's ghost in a city of its own. */
export class Session {
  readonly round: Round;
  readonly ghost: ReturnType<typeof createGhost> | null;
  bonus = 0;
  private readonly inputs: Input[] = [];

  constructor(
    block: string,
    readonly monster: Character,
    readonly challenge: Challenge,
  ) {
    const { replay } = challenge;
    this.round = createRound(tuning, block, monster.footprint);
    this.ghost = replay && createGhost(tuning, block, replay.footprint, replay.inputs, replay.rules);
  }

  tick(input: Input): readonly RoundEvent[] {
    this.inputs.push(input);
    this.ghost?.step();
    const events = step(this.round, input);
    for (const event of events) if (event.kind === "finish") this.bonus = event.bonus;
    return events;
  }

  encode(): string {
    return encodeReplay({ tuning, block: this.round.block, monster: this.monster, inputs: this.inputs });
  }
}
