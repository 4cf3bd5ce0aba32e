import type { ExactRandom } from "../../../shared/deterministic/random";
import type { Footprint } from "../types";

type Corner = readonly [number, number];

export function box(width: number, length: number, x = 0, z = 0): Footprint {
  return [
    [x - width / 2, z - length / 2],
    [x + width / 2, z - length / 2],
    [x + width / 2, z + length / 2],
    [x - width / 2, z + length / 2],
  ];
}

/** Sixteen corners on an oval, wound the other way from `box`. */
export function oval(width: number, length: number, x = 0, z = 0): Footprint {
  const half: Corner[] = [
    [0, 1],
    [5 / 13, 12 / 13],
    [0.7, 0.7],
    [12 / 13, 5 / 13],
    [1, 0],
    [12 / 13, -5 / 13],
    [0.7, -0.7],
    [5 / 13, -12 / 13],
  ];
  const unit = [...half, ...half.map(([across, along]): Corner => [-across, -along])];
  return unit.map(([across, along]) => [x + (across * width) / 2, z + (along * length) / 2]);
}

/** Each is at or near the limit of its kind of fit: a circle of 5.4, or a width of 5.4 and a circle of 7.7. */
export const TURNS_ANYWHERE = {
  tiny: oval(0.8, 0.6),
  round: oval(5.4, 5.4),
  square: box(3.8, 3.8),
  wide: box(5.2, 1.4, 0, 0.4),
  long: box(1.4, 5.2, 0, -0.8),
  lopsided: [
    [-1.2, 1.6],
    [3.2, 2],
    [1.4, -2.4],
    [-1.4, -0.6],
  ],
} satisfies Record<string, Footprint>;

export const TURNS_AT_CROSSINGS = {
  slab: box(5.4, 5.4),
  plank: box(1.2, 7.6),
  barge: oval(5.4, 7.7),
  crate: box(4, 6.5, 0.9, 1.1),
  tailed: [
    [-2.7, 1.2],
    [-1, 2.8],
    [1, 2.8],
    [2.7, 1.2],
    [0, -4.7],
  ],
  askew: [
    [-1.9, -3],
    [0.2, -2.8],
    [3.5, 2.4],
    [1.2, 2.6],
  ],
} satisfies Record<string, Footprint>;

/** Corners at random on a circle of this diameter, squeezed to fit a street and set off the pivot. */
export function randomFootprint(random: ExactRandom, diameter: number, street: number): Footprint {
  const circle = oval(diameter, diameter);
  const corners = circle.filter((_, index) => index % 5 === 0 || random.below(2) === 0);
  const squeeze = Math.min(1, street / diameter) * (1 - random.below(4) / 5);
  const [x, z] = [(random.below(9) - 4) * 0.15 * squeeze, (random.below(9) - 4) * 0.25];
  return corners.map(([across, along]) => [across * squeeze + x, along + z]);
}
