import { type Character, tuning } from "#data";
import { Attempt, encodeReplay, type Ghost, type Input, type Round, type RoundEvent } from "../sim";
import { type Challenge, ghostOf } from "./challenge";

/** Who plays which block, and against whom. */
export interface Match {
  block: string;
  monster: Character;
  challenge: Challenge;
}

/** One attempt at a match, and the rival's ghost in a city of its own. */
export class Session implements Match {
  readonly block: string;
  readonly monster: Character;
  readonly challenge: Challenge;
  readonly ghost: Ghost | null;

  constructor(
    { block, monster, challenge }: Match,
    readonly attempt = new Attempt(tuning, block, monster.footprint),
  ) {
    this.block = block;
    this.monster = monster;
    this.challenge = challenge;
    this.ghost = challenge.replay && ghostOf(block, challenge.replay);
  }

  get round(): Round {
    return this.attempt.round;
  }

  tick(input: Input): readonly RoundEvent[] {
    this.ghost?.step();
    return this.attempt.step(input);
  }

  /** The player's own round, from its first tick. */
  replay(): Ghost {
    const { footprint, rules } = this.round;
    return ghostOf(this.block, { footprint, rules, inputs: this.attempt.inputs });
  }

  encode(): string {
    // A round from storage keeps the footprint that it was played with.
    const monster = { id: this.monster.id, footprint: this.round.footprint };
    return encodeReplay({ tuning, block: this.block, monster, inputs: this.attempt.inputs });
  }
}
