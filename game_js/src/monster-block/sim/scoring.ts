import type { Tuning } from "#data";
import { heightOf } from "./city";
import { distanceToBound, pointOf } from "./geometry";
import { ticksIn } from "./ticks";
import {
  type Attack,
  type Building,
  type Point,
  type Round,
  type RoundEvent,
  TICKS_PER_SECOND,
} from "./types";

const LAPSING_SHARE = 0.4;

/** Adds base points at the present multiplier, and returns what they came to. */
export function award(round: Round, base: number): number {
  const points = base * round.multiplier;
  round.score += points;
  return points;
}

/** The standing buildings whose nearest bound is within the radius, nearest first. */
export function buildingsWithin(round: Round, centre: Point, radius: number): Building[] {
  return round.buildings
    .filter((building) => building.health > 0 && distanceToBound(building, centre) <= radius)
    .sort((a, b) => distanceToBound(a, centre) - distanceToBound(b, centre) || a.id - b.id);
}

export function strike(round: Round, building: Building, attack: Attack, source: Point): RoundEvent[] {
  const { tuning } = round;
  const from = pointOf(source);
  const damage = Math.min(building.health, tuning[attack].damage);
  building.health -= damage;
  const points = award(round, tuning.score.hit);
  const hit: RoundEvent = { kind: "hit", building: building.id, attack, from, damage, points };
  return building.health > 0 ? [hit] : [hit, demolish(round, building, from)];
}

function demolish(round: Round, building: Building, from: Point): RoundEvent {
  round.demolished++;
  setCombo(round, round.combo + 1);
  round.comboTicksLeft = ticksIn(round.tuning.round.comboWindow);
  const points = award(round, demolitionWorth(round.tuning.score, building.height));
  const { combo, multiplier } = round;
  return { kind: "demolition", building: building.id, from, points, combo, multiplier };
}

function setCombo(round: Round, combo: number): void {
  round.combo = combo;
  round.bestCombo = Math.max(round.bestCombo, combo);
  round.multiplier = multiplierAt(round, combo);
}

export function multiplierAt({ tuning }: Round, combo: number): number {
  return Math.min(tuning.round.maxMultiplier, 1 + Math.floor(combo / 2));
}

/** The points for felling a building, before the multiplier. */
export function demolitionWorth(score: Tuning["score"], height: number): number {
  return Math.round(score.demolition + height * score.demolitionPerHeight);
}

/** Every award is a multiple of one number, 5 as released. Most scores that have lost digits are not. */
export function isPossibleScore({ score, city }: Tuning, points: number): boolean {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const awards = [score.hit, score.throw, score.clearPerSecond];
  for (let floors = city.minFloors; floors <= city.maxFloors; floors++)
    awards.push(demolitionWorth(score, heightOf(city, floors)));
  return points === 0 || points % awards.reduce(divisor) === 0;
}

/** How long the combo has left, in seconds and as a share of its window. */
export function comboLeft(round: Round): { seconds: number; share: number; lapsing: boolean } {
  const ticks = round.ending ? 0 : round.comboTicksLeft;
  const share = ticks / ticksIn(round.tuning.round.comboWindow);
  return { seconds: ticks / TICKS_PER_SECOND, share, lapsing: share > 0 && share <= LAPSING_SHARE };
}

/** Runs after the tick's attacks, so that a demolition on the window's last tick still counts. */
export function expireCombo(round: Round, events: RoundEvent[]): void {
  if (round.combo === 0 || round.comboTicksLeft > 0) return;
  setCombo(round, 0);
  events.push({ kind: "comboEnd" });
}

export function finishIfOver(round: Round, events: RoundEvent[]): void {
  const cleared = round.demolished === round.buildings.length;
  if (!cleared && round.ticksLeft > 0) return;
  const bonus = Math.ceil(round.ticksLeft / TICKS_PER_SECOND) * round.tuning.score.clearPerSecond;
  round.score += bonus;
  round.ending = cleared ? "cleared" : "time";
  round.monster.speed = 0;
  events.push({ kind: "finish", ending: round.ending, bonus });
}
