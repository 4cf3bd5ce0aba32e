import { tuning } from "#data";
import { spread } from "../../../shared/easing";
import { GRID } from "../../sim/city";

const { spacing, platform, ground, maxPlan } = tuning.city;

/** The height of the road, which is where the rules stand the monster. */
export const ROAD = ground;
export const PAVEMENT = ROAD + 0.1;
export const TABLE = ROAD - 2.6;
/** The gap between flat layers that keeps them from flickering through each other. */
export const LAYER_GAP = 0.012;

/** The side of the paved square under each building. */
export const PLOT = maxPlan + 1.1;
export const ROAD_WIDTH = spacing - PLOT;
export const PLOTS = spread(GRID, GRID * spacing);
export const AVENUES = spread(GRID + 1, (GRID + 1) * spacing);

/** From the centre to the far kerb of the outer avenue, and to the platform's edge. */
export const OUTER_KERB = (GRID * spacing + ROAD_WIDTH) / 2;
export const EDGE = platform / 2;

/** Where the monster waits at home: a crossing, because no car parks in one. */
export const HOME = { x: spacing, z: (GRID * spacing) / 2 };

export const QUARTER_TURNS = [0, 1, 2, 3].map((quarters) => (quarters * Math.PI) / 2);
