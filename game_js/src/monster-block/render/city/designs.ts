import { palette } from "#data";
import { SeededRandom } from "../../../shared/seeded-random";
import type { Building } from "../../sim/types";
import type { Word } from "../geometry/lettering";
import { HOME } from "./layout";

export type WindowStyle = "square" | "arched" | "wide";
export type Roof = "tank" | "garden" | "plant" | "gable" | "mansard" | "clock" | "sculpture" | "billboard";

/** What a building looks like, none of which matters to the rules. */
export interface Design {
  building: Building;
  paint: string;
  roof: Roof;
  front: "shop" | "house" | "workshop";
  windows: WindowStyle;
  trim: "bands" | "quoins" | "balconies";
  sign: Word | null;
}

/** The same buildings always get the same designs. Dealing from decks keeps every city varied. */
export function designCity(buildings: readonly Building[]): Design[] {
  const random = new SeededRandom(buildings.reduce((seed, { look }) => seed ^ look, 0));
  const paints = random.deck(Object.values(palette.buildings));
  const lowRoofs = random.deck<Roof>(["gable", "garden", "gable", "mansard", "plant"]);
  const highRoofs = random.deck<Roof>(["tank", "clock", "mansard", "tank", "garden"]);
  const fronts = random.deck(["shop", "house"] as const);
  const windows = random.deck<WindowStyle>(["square", "arched", "wide"]);
  const trims = random.deck(["bands", "quoins", "balconies"] as const);

  const byHeight = random.shuffled(buildings).sort((a, b) => b.floors - a.floors);
  const [tall, low] = [byHeight.slice(0, byHeight.length / 2), byHeight.slice(byHeight.length / 2)];
  const fromHome = ({ x, z }: Building) => Math.hypot(x - HOME.x, z - HOME.z);
  const nearestHome = (group: Building[]) => [...group].sort((a, b) => fromHome(a) - fromHome(b));
  const [hotel, sculpture, ...otherTall] = nearestHome(tall);
  const [workshop, noodles, ...otherLow] = nearestHome(low);

  const specials = new Map<Building | undefined, Partial<Design>>([
    [sculpture, { roof: "sculpture" }],
    [otherTall[1], { roof: "billboard" }],
    [otherLow[1], { roof: "billboard" }],
    [workshop, { front: "workshop", trim: "bands" }],
    [hotel, { sign: "HOTEL", trim: "bands" }],
    [otherTall[3], { sign: "HOTEL", trim: "quoins" }],
    [noodles, { sign: "NOODS", front: "shop", trim: "bands" }],
    [otherLow[3], { sign: "NOODS", front: "shop", trim: "quoins" }],
  ]);
  return buildings.map((building) => {
    const special = specials.get(building);
    const roof = special?.roof ?? (tall.includes(building) ? highRoofs() : lowRoofs());
    return {
      building,
      paint: paints(),
      front: fronts(),
      windows: windows(),
      trim: trims(),
      sign: null,
      ...special,
      roof,
    };
  });
}
