import { tuning } from "#data";
import { createRound, NO_INPUT, step } from "../round";
import type { Building, Footprint, Input, Round, RoundEvent } from "../types";
import { box } from "./footprints";

/** A round whose buildings are only those given, each 4 by 4. The monster is 2 by 2, at the origin, facing +Z. */
export function arena(buildings: Partial<Building>[], footprint: Footprint = box(2, 2)): Round {
  const round = createRound(tuning, "arena", footprint);
  const plain = { x: 0, z: 0, width: 4, depth: 4, height: 6, floors: 3, maxHealth: 4, health: 4, look: 0 };
  round.buildings = buildings.map((building, id) => ({ ...plain, id, ...building }));
  round.cars = [];
  Object.assign(round.monster, { x: 0, z: 0 });
  return round;
}

export function park(round: Round, x: number, z: number): void {
  const heading = { x: 0, z: 1 };
  round.cars.push({ id: round.cars.length, state: "parked", x, z, heading, tripo: false, look: 0, since: 0 });
}

export function play(round: Round, ticks: number, input: Partial<Input> = {}): RoundEvent[] {
  return Array.from({ length: ticks }).flatMap(() => step(round, { ...NO_INPUT, ...input }));
}

export function kinds(events: RoundEvent[]): string[] {
  return events.map(({ kind }) => kind);
}
