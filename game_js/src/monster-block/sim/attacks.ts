import { clawTarget, firstWall, grabTarget, throwDirection } from "./aim";
import { advanced, nearestBound, place, pointOf, rayToBound } from "./geometry";
import { extentAlong, outlineAt } from "./outline";
import { award, buildingsWithin, strike } from "./scoring";
import { ticksIn } from "./ticks";
import type { Building, Car, CarState, Point, Round, RoundEvent } from "./types";

export function useClaw(round: Round, held: boolean, events: RoundEvent[]): void {
  const { monster } = round;
  const { claw } = round.tuning;
  // Otherwise a player who taps in rhythm would lose every tap that came a little early.
  if (held && !monster.clawHeld && monster.clawCooldown <= ticksIn(claw.earlyPress))
    monster.clawQueued = true;
  monster.clawHeld = held;
  if (monster.clawCooldown > 0 || !(held || monster.clawQueued)) return;
  monster.clawQueued = false;
  monster.clawCooldown = ticksIn(claw.interval);
  const building = clawTarget(round);
  const reach = extentAlong(outlineAt(round.footprint, monster.bearing), monster.heading) + claw.reach;
  const tip = advanced(monster, monster.heading, reach);
  events.push({
    kind: "claw",
    building: building?.id ?? null,
    at: building ? nearestBound(building, tip) : tip,
  });
  if (building) events.push(...strike(round, building, "claw", monster));
}

export function useStomp(round: Round, pressed: boolean, events: RoundEvent[]): void {
  const { monster } = round;
  const { cooldown, radius, earlyPress } = round.tuning.stomp;
  if (pressed && monster.stompCooldown > (round.rules === 1 ? 0 : ticksIn(earlyPress)))
    events.push({ kind: "refused", reason: "stompRecharging" });
  else if (pressed) monster.stompQueued = true;
  if (monster.stompCooldown > 0 || !monster.stompQueued) return;
  monster.stompQueued = false;
  monster.stompCooldown = ticksIn(cooldown);
  const struck = buildingsWithin(round, monster, radius);
  events.push({ kind: "stomp", at: pointOf(monster), radius, struck: struck.length });
  strikeAll(round, struck, "stomp", monster, events);
}

function strikeAll(
  round: Round,
  struck: Building[],
  attack: "stomp" | "car",
  from: Point,
  events: RoundEvent[],
): void {
  if (struck.length === 0) events.push({ kind: "miss", attack });
  for (const building of struck) events.push(...strike(round, building, attack, from));
}

export function grabOrThrow(round: Round, events: RoundEvent[]): void {
  const { monster } = round;
  const held = monster.heldCar === null ? undefined : round.cars[monster.heldCar];
  const car = held ?? grabTarget(round);
  if (!car) {
    events.push({ kind: "refused", reason: "noCar" });
    return;
  }
  enter(round, car, held ? "flying" : "held");
  place(car, monster);
  if (held) car.heading = throwDirection(round);
  monster.heldCar = held ? null : car.id;
  events.push({ kind: held ? "throw" : "grab", car: car.id });
}

export function moveCars(round: Round, events: RoundEvent[]): void {
  for (const car of round.cars) {
    if (car.state === "held") place(car, round.monster);
    else if (car.state === "flying") fly(round, car, events);
  }
}

function enter(round: Round, car: Car, state: CarState): void {
  car.state = state;
  car.since = round.tick;
}

function fly(round: Round, car: Car, events: RoundEvent[]): void {
  const { throwRange, flight, blastRadius } = round.tuning.car;
  const stride = throwRange / ticksIn(flight);
  const wall = firstWall(round, car, car.heading, stride);
  place(car, advanced(car, car.heading, wall ? rayToBound(wall, car, car.heading) : stride));
  if (!wall && round.tick - car.since < ticksIn(flight)) return;
  enter(round, car, "wrecked");
  const points = award(round, round.tuning.score.throw);
  events.push({ kind: "burst", car: car.id, at: pointOf(car), radius: blastRadius, points });
  strikeAll(round, buildingsWithin(round, car, blastRadius), "car", car, events);
}
