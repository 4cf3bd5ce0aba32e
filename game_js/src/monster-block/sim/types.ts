import type { Tuning } from "#data";

export const TICKS_PER_SECOND = 100;

/**
 * Any change that makes the same inputs play out differently is a new version, and the old ones stay for their ghosts.
 * Version 2 keeps an early stomp, and turns a throw that would hit nothing toward a building.
 */
export const RULES_VERSIONS = [1, 2] as const;
export type RulesVersion = (typeof RULES_VERSIONS)[number];
export const LATEST_RULES: RulesVersion = 2;

export interface Point {
  x: number;
  z: number;
}

/** One convex polygon of [x, z] corners around the monster's pivot, as it faces +Z. */
export type Footprint = readonly (readonly [number, number])[];

/** What the player asks for on one tick. */
export interface Input {
  /** From `quantiseStick`; 0 is at rest. */
  stick: number;
  /** Held. */
  claw: boolean;
  /** Pressed on this tick: grabs a car, or throws the one in hand. */
  grab: boolean;
  /** Pressed on this tick. */
  stomp: boolean;
}

/** All that it takes to play a round again on its block. */
export interface Playback {
  rules: RulesVersion;
  /** The one that the round was played with, which the monster may no longer have. */
  footprint: Footprint;
  /** One for each tick played. */
  inputs: readonly Input[];
}

export interface Building extends Readonly<Point> {
  /** Its index in `Round.buildings`: row × 4 + column, from −Z and −X. */
  id: number;
  /** The whole bounds along X and Z. Base, ledges and awnings all stay inside them. */
  readonly width: number;
  readonly depth: number;
  height: number;
  floors: number;
  maxHealth: number;
  /** 0 once demolished. */
  health: number;
  /** A 32-bit seed for what the rules ignore: colour, roof, awning, sign. */
  look: number;
}

export type CarState = "parked" | "held" | "flying" | "wrecked";

export interface Car extends Point {
  id: number;
  state: CarState;
  /** A unit vector: along the road when parked, along the throw afterwards. */
  heading: Point;
  tripo: boolean;
  look: number;
  /** The tick on which it entered this state. */
  since: number;
}

export interface Monster extends Point {
  /** A unit vector. */
  heading: Point;
  /** The same direction, as a bearing. */
  bearing: number;
  /** The stick on the last tick. */
  stick: number;
  /** The bearing of the street along which it is being steered, if any. */
  lane: number | null;
  /** The bearing to which it has found room to turn, while that turn lasts. */
  turningTo: number | null;
  /** Ticks until it tries again, after a turn proved to be blocked. */
  turnCooldown: number;
  /** The ground covered on the last tick, in units a second. */
  speed: number;
  heldCar: number | null;
  clawHeld: boolean;
  /** A press came just before the claw was ready, and strikes as soon as it is. */
  clawQueued: boolean;
  /** The same, for the stomp. */
  stompQueued: boolean;
  /** Ticks until each is ready. */
  clawCooldown: number;
  stompCooldown: number;
}

export interface Round {
  readonly tuning: Tuning;
  readonly rules: RulesVersion;
  readonly block: string;
  readonly footprint: Footprint;
  tick: number;
  ticksLeft: number;
  ending: "time" | "cleared" | null;
  score: number;
  combo: number;
  bestCombo: number;
  comboTicksLeft: number;
  multiplier: number;
  demolished: number;
  monster: Monster;
  buildings: Building[];
  cars: Car[];
}

export type Attack = "claw" | "stomp" | "car";

export type RoundEvent =
  /** `at` is the point struck on the wall, or the end of the reach for a miss. */
  | { kind: "claw"; building: number | null; at: Point }
  | { kind: "stomp"; at: Point; radius: number; struck: number }
  | { kind: "grab"; car: number }
  | { kind: "throw"; car: number }
  | { kind: "burst"; car: number; at: Point; radius: number; points: number }
  | { kind: "hit"; building: number; attack: Attack; from: Point; damage: number; points: number }
  | { kind: "demolition"; building: number; from: Point; points: number; combo: number; multiplier: number }
  /** A stomp or a burst that reached no building. */
  | { kind: "miss"; attack: "stomp" | "car" }
  | { kind: "comboEnd" }
  | { kind: "refused"; reason: "noCar" | "stompRecharging" }
  | { kind: "finish"; ending: "time" | "cleared"; bonus: number };

/** What each action would affect now, as ids. */
export interface Targets {
  claw: number | null;
  grab: number | null;
  throw: number | null;
}
