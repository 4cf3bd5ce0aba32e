/** A player that sees what a person sees, hesitates as a person does, and has only a person's controls. */

import { clawTarget, grabTarget } from "../aim";
import { distance, nearestBound } from "../geometry";
import { NO_INPUT } from "../round";
import { ticksIn } from "../ticks";
import type { Input, Point, Round } from "../types";
import { ARRIVED, choosePlan, type Plan, REACTION, type Style } from "./plans";
import { follow, routeTo } from "./route";

/** Ticks between fresh looks at the route. */
const REROUTE = 50;

/** Gives the input for the next tick. */
export type Bot = () => Input;

export function createBot(round: Round, style: Style): Bot {
  let plan: Plan | null = null;
  let route: Point[] = [];
  let pause = ticksIn(REACTION);
  return () => {
    if (plan && isDone(round, plan)) {
      plan = null;
      pause = ticksIn(REACTION);
    }
    if (pause-- > 0) return NO_INPUT;
    if (!plan || round.tick % REROUTE === 0) {
      plan ??= choosePlan(round, style);
      route = plan ? routeFor(round, plan) : [];
    }
    return plan ? inputFor(round, plan, route) : NO_INPUT;
  };
}

function isDone({ monster, tuning }: Round, plan: Plan): boolean {
  switch (plan.kind) {
    case "claw":
      return plan.building.health === 0;
    case "stomp":
      return monster.stompCooldown === ticksIn(tuning.stomp.cooldown);
    case "fetch":
      return monster.heldCar !== null;
    case "throw":
      return monster.heldCar === null;
  }
}

function routeFor(round: Round, plan: Plan): Point[] {
  switch (plan.kind) {
    case "claw":
      return routeTo(round, nearestBound(plan.building, round.monster, 1), plan.building);
    case "stomp":
      return routeTo(round, plan.spot);
    case "fetch":
      return routeTo(round, plan.car);
    case "throw":
      return [];
  }
}

function inputFor(round: Round, plan: Plan, route: Point[]): Input {
  const { monster } = round;
  const input = { stick: follow(round, route), claw: false, grab: false, stomp: false };
  switch (plan.kind) {
    case "claw":
      input.claw = clawTarget(round) === plan.building;
      return input;
    case "stomp": {
      // A body may be too big to put its pivot on the very spot.
      const gap = distance(monster, plan.spot);
      const stopped = monster.stick !== 0 && monster.speed < round.tuning.monster.speed / 4 && gap < 2.5;
      return gap < ARRIVED || stopped ? { ...NO_INPUT, stomp: monster.stompCooldown <= 1 } : input;
    }
    case "fetch":
      return grabTarget(round) ? { ...NO_INPUT, grab: true } : input;
    case "throw":
      return { ...NO_INPUT, stick: plan.stick, grab: true };
  }
}
