import type { Tuning } from "#data";
import { grabOrThrow, moveCars, useClaw, useStomp } from "./attacks";
import { createCity, startOf } from "./city";
import { isClear } from "./collision";
import { directionOf } from "./compass";
import { move } from "./movement";
import { outlineAt } from "./outline";
import { expireCombo, finishIfOver } from "./scoring";
import { ticksIn } from "./ticks";
import { type Footprint, type Input, LATEST_RULES, type Round, type RoundEvent } from "./types";

export const NO_INPUT: Readonly<Input> = { stick: 0, claw: false, grab: false, stomp: false };

export function createRound(
  tuning: Tuning,
  block: string,
  footprint: Footprint,
  rules = LATEST_RULES,
): Round {
  const start = startOf(tuning.city);
  const { buildings, cars } = createCity(tuning.city, block);
  // Nothing is spread into it: V8 would give each round a shape of its own, and run the rules at half speed.
  const round: Round = {
    tuning,
    rules,
    block,
    footprint,
    tick: 0,
    ticksLeft: ticksIn(tuning.round.seconds),
    ending: null,
    score: 0,
    combo: 0,
    bestCombo: 0,
    comboTicksLeft: 0,
    multiplier: 1,
    demolished: 0,
    monster: {
      x: start.x,
      z: start.z,
      heading: directionOf(0),
      bearing: 0,
      stick: 0,
      lane: null,
      turningTo: null,
      turnCooldown: 0,
      speed: 0,
      heldCar: null,
      clawHeld: false,
      clawQueued: false,
      stompQueued: false,
      clawCooldown: 0,
      stompCooldown: 0,
    },
    buildings,
    cars,
  };
  // A wide, lopsided footprint fits the avenue only when its middle, not its pivot, is on the centre line.
  const outline = outlineAt(footprint, 0);
  if (!isClear(round, outline, round.monster)) round.monster.x -= (outline.minX + outline.maxX) / 2;
  return round;
}

/** Advances the round by one tick, in place, and tells what happened. A finished round never changes. */
export function step(round: Round, input: Input): readonly RoundEvent[] {
  const events: RoundEvent[] = [];
  if (round.ending) return events;
  runClocks(round);
  round.monster.stick = input.stick;
  move(round);
  moveCars(round, events);
  if (input.grab) grabOrThrow(round, events);
  useStomp(round, input.stomp, events);
  useClaw(round, input.claw, events);
  expireCombo(round, events);
  finishIfOver(round, events);
  return events;
}

function runClocks(round: Round): void {
  const { monster } = round;
  round.tick++;
  round.ticksLeft--;
  if (round.comboTicksLeft > 0) round.comboTicksLeft--;
  if (monster.turnCooldown > 0) monster.turnCooldown--;
  if (monster.clawCooldown > 0) monster.clawCooldown--;
  if (monster.stompCooldown > 0) monster.stompCooldown--;
}
