/** Chooses what to do next: whatever promises the most damage for the time it takes. */

import { firstWall, throwDirection } from "../aim";
import { directionOf, STICK_DIRECTIONS, stickBearing } from "../compass";
import { advanced, cheapest, distance, distanceToBound, nearestBound, rayToBound } from "../geometry";
import { outlineAt } from "../outline";
import { type Building, type Car, type Point, type Round, TICKS_PER_SECOND } from "../types";
import { blocksApart, crossingsOf, inSight } from "./route";

/** A person's time to notice a new target and start for it, in seconds. */
export const REACTION = 0.3;
/** What a demolition is worth beyond its damage, in health: it feeds the combo and saves a return trip. */
const DEMOLITION_WORTH = 1.5;
/** Arriving this near a spot is arriving. */
export const ARRIVED = 0.3;

/** A "claws" bot never grabs or stomps. */
export type Style = "claws" | "everything";

export type Plan =
  | { kind: "claw"; building: Building }
  | { kind: "stomp"; spot: Point }
  | { kind: "fetch"; car: Car }
  | { kind: "throw"; stick: number };

interface Candidate {
  plan: Plan;
  worth: number;
  seconds: number;
}

export function choosePlan(round: Round, style: Style): Plan | null {
  const shot = round.monster.heldCar === null ? null : bestThrow(round);
  if (shot) return { kind: "throw", stick: shot };
  const candidates = clawCandidates(round);
  if (style === "everything") candidates.push(...stompCandidates(round), ...fetchCandidates(round));
  return (
    cheapest(candidates, ({ worth, seconds }) => (worth > 0 ? -worth / (REACTION + seconds) : Infinity))
      ?.plan ?? null
  );
}

function worthOf(building: Building, damage: number): number {
  return building.health > damage ? damage : building.health + DEMOLITION_WORTH;
}

function blastWorth(round: Round, centre: Point, radius: number, damage: number): number {
  let worth = 0;
  for (const building of round.buildings) {
    if (building.health > 0 && distanceToBound(building, centre) <= radius)
      worth += worthOf(building, damage);
  }
  return worth;
}

function secondsTo(round: Round, goal: Point, stopShort: number, except: Building | null = null): number {
  const { monster } = round;
  const length = inSight(round, monster, goal, except) ? distance(monster, goal) : blocksApart(monster, goal);
  return Math.max(0, length - stopShort) / round.tuning.monster.speed;
}

function noseOf(round: Round): number {
  return outlineAt(round.footprint, 0).maxZ;
}

function clawCandidates(round: Round): Candidate[] {
  const { claw } = round.tuning;
  return round.buildings
    .filter((building) => building.health > 0)
    .map((building) => {
      const walk = secondsTo(
        round,
        nearestBound(building, round.monster),
        noseOf(round) + claw.reach,
        building,
      );
      return {
        plan: { kind: "claw", building },
        worth: worthOf(building, Infinity),
        seconds: walk + Math.ceil(building.health / claw.damage) * claw.interval,
      };
    });
}

function stompCandidates(round: Round): Candidate[] {
  const { monster } = round;
  const { radius, damage, cooldown } = round.tuning.stomp;
  const recharge = monster.stompCooldown / TICKS_PER_SECOND;
  if (recharge > cooldown / 3) return [];
  const { spacing } = round.tuning.city;
  const spots = crossingsOf(round)
    .filter((crossing) => distance(monster, crossing) < spacing * 2)
    .flatMap(({ x, z }) => [
      { x, z },
      { x: x + spacing / 2, z },
      { x, z: z + spacing / 2 },
    ]);
  return [{ x: monster.x, z: monster.z }, ...spots].map((spot, index) => {
    const worth = blastWorth(round, spot, index === 0 ? radius : radius - ARRIVED, damage);
    const seconds = worth > 0 ? Math.max(recharge, secondsTo(round, spot, 0)) : 0;
    // A stomp spent now is a stomp missed at a better spot.
    return { plan: { kind: "stomp", spot }, worth, seconds: seconds + 1 };
  });
}

function fetchCandidates(round: Round): Candidate[] {
  if (round.monster.heldCar !== null) return [];
  const { grabReach, throwRange, blastRadius, damage } = round.tuning.car;
  return round.cars
    .filter((car) => car.state === "parked")
    .map((car) => {
      let worth = 0;
      for (const building of round.buildings) {
        if (building.health === 0 || distanceToBound(building, car) > throwRange * 0.7) continue;
        worth = Math.max(worth, blastWorth(round, nearestBound(building, car), blastRadius, damage));
      }
      const seconds = secondsTo(round, car, noseOf(round) + grabReach) + REACTION;
      return { plan: { kind: "fetch", car }, worth, seconds };
    });
}

/** The best of eight directions, or null if none strikes anything. */
function bestThrow(round: Round): number | null {
  const { monster } = round;
  const { blastRadius, damage } = round.tuning.car;
  const sticks = Array.from({ length: 8 }, (_, index) => (index * STICK_DIRECTIONS) / 8 + 1);
  return cheapest(sticks, (stick) => {
    const direction = throwDirection(round, directionOf(stickBearing(stick)));
    const wall = firstWall(round, monster, direction);
    if (!wall) return Infinity;
    const run = rayToBound(wall, monster, direction);
    return run * 0.01 - blastWorth(round, advanced(monster, direction, run), blastRadius, damage);
  });
}
