import { type Building, type Point, type Round, step } from "../sim";
import { follow, routeTo } from "../sim/bot/route";
import { ticksIn } from "../sim/ticks";

const REROUTE_TICKS = 50;
/** Twice what it takes to cross the city from corner to corner. */
const MAX_WALK_IN_PLATFORMS = 4;

/** Steers toward a goal with the clock held, and tells whether it got there. It never strikes. */
export function walkUntil(
  round: Round,
  goal: () => Point,
  arrived: () => boolean,
  except: Building | null = null,
): boolean {
  const { city, monster } = round.tuning;
  const maxTicks = ticksIn((MAX_WALK_IN_PLATFORMS * city.platform) / monster.speed);
  let route: Point[] = [];
  for (let tick = 0; tick < maxTicks; tick++) {
    if (arrived()) return true;
    if (tick % REROUTE_TICKS === 0) route = routeTo(round, goal(), except);
    round.ticksLeft++;
    step(round, { stick: follow(round, route), claw: false, grab: false, stomp: false });
  }
  return false;
}
