/** A building that would hide the monster gives way to its outline. */
import { Box3, Ray, Vector3 } from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import { panel } from "../geometry/shapes";
import type { BuildingContext } from "./building-context";
import type { Design } from "./designs";
import { PAVEMENT } from "./layout";

/** The share of the monster that a building may hide. It comes back at less, so that it does not flicker. */
const TOLERATED = { whole: 0.05, cut: 0.01 };
const TOLERATED_OF_GROUND_FLOOR = { whole: 0.3, cut: 0.15 };
const LINGER_SECONDS = 0.3;
/** About how much of a building's breadth is taken by a pitched roof, and by what stands on a flat one. */
const CROWN = { pitched: 0.85, flat: 0.6 };
const LINE = 0.13;
const GLASS = 0.55;

/** What must not be hidden, and from where. */
export interface Sight {
  eye: Vector3;
  body: readonly Vector3[];
  heldCar: Vector3 | null;
}

const sightline = new Ray();

export class Cutaway {
  /** The storeys from this one up are cut away. */
  from = Number.POSITIVE_INFINITY;
  private sinceInTheWay = 0;
  private readonly groundFloor: Box3[];
  private readonly whole: Box3[];

  /** `top` is the height of the highest thing on its roof. */
  constructor({ building, roof }: Design, top: number) {
    const { x, z, width, depth, height, floors } = building;
    const box = (breadth: number, upTo: number) => {
      const [halfX, halfZ] = [(width / 2) * breadth, (depth / 2) * breadth];
      return new Box3(new Vector3(x - halfX, 0, z - halfZ), new Vector3(x + halfX, upTo, z + halfZ));
    };
    this.groundFloor = [box(1, PAVEMENT + height / floors)];
    this.whole = [
      box(1, PAVEMENT + height + 0.3),
      box(CROWN[roof === "gable" || roof === "mansard" ? "pitched" : "flat"], top - 0.3),
    ];
  }

  update({ eye, body, heldCar }: Sight, seconds: number): void {
    const hidden = (boxes: Box3[], points: readonly Vector3[]) =>
      points.filter((point) => {
        sightline.origin.copy(point);
        sightline.direction.subVectors(eye, point).normalize();
        return boxes.some((box) => sightline.intersectsBox(box));
      }).length / points.length;
    const hidesCar = heldCar !== null && hidden(this.whole, [heldCar]) > 0;
    if (!hidesCar && !(hidden(this.whole, body) > TOLERATED[this.from <= 1 ? "cut" : "whole"])) {
      this.sinceInTheWay += seconds;
      if (this.sinceInTheWay > LINGER_SECONDS) this.from = Number.POSITIVE_INFINITY;
      return;
    }
    this.sinceInTheWay = 0;
    // The ground floor stays to show what is in the way, unless the monster is low enough to hide behind it.
    const tolerated = TOLERATED_OF_GROUND_FLOOR[this.from === 0 ? "cut" : "whole"];
    this.from = hidden(this.groundFloor, body) > tolerated ? 0 : 1;
  }
}

/**
 * What is left of a storey that is cut away, standing on its origin. Returns its part. It thins out toward
 * the roof, since the monster would seem to stand on a lid.
 */
export function buildOutline(context: BuildingContext, floor: number): number {
  const { city, design, storey, walls } = context;
  const { outline } = city;
  const part = city.begin();
  const [low, high] = [floor, floor + 1].map((level) =>
    clamp(1.4 * (1 - level / design.building.floors)),
  ) as [number, number];
  const strip = (width: number, opacity: number) => ({
    ...panel(width, storey),
    opacities: [low, low, high, high].map((share) => share * opacity),
  });
  for (const wall of walls) {
    const build = () => {
      outline.detail(strip(wall.length, GLASS), design.paint);
      for (const side of [-1, 1])
        outline.detail(strip(LINE, 1), palette.ui.white, [(side * (wall.length - LINE)) / 2, 0, 0]);
    };
    context.onWall(wall, build, outline);
  }
  return part;
}
