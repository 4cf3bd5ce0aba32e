import { nearestClear } from "./collision";
import { directionOf, FULL_TURN, stickBearing, turnBetween, wrapBearing } from "./compass";
import { advanced, distance, pointOf } from "./geometry";
import { outlineAt } from "./outline";
import { type Round, TICKS_PER_SECOND } from "./types";

const MAX_TURN_SHOVE = 0.15;

export function move(round: Round): void {
  const { monster, tuning } = round;
  const from = pointOf(monster);
  if (monster.stick !== 0) {
    const wish = stickBearing(monster.stick);
    const factor = monster.clawCooldown > 0 ? tuning.monster.clawingSpeedFactor : 1;
    const stride = (tuning.monster.speed * factor) / TICKS_PER_SECOND;
    const steps = Math.round((tuning.monster.turnDegreesPerSecond * FULL_TURN) / 360 / TICKS_PER_SECOND);
    for (let count = 0; count < steps && monster.bearing !== wish; count++) {
      const bearing = wrapBearing(monster.bearing + Math.sign(turnBetween(monster.bearing, wish)));
      const room = MAX_TURN_SHOVE - distance(from, monster);
      const place = nearestClear(round, outlineAt(round.footprint, bearing), pointOf(monster), room);
      if (!place) break;
      Object.assign(monster, place, { bearing, heading: directionOf(bearing) });
    }
    const outline = outlineAt(round.footprint, monster.bearing);
    Object.assign(
      monster,
      nearestClear(round, outline, advanced(monster, directionOf(wish), stride), stride),
    );
  }
  monster.speed = distance(from, monster) * TICKS_PER_SECOND;
}
