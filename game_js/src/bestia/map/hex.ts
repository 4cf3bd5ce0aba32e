import { mix } from "../../shared/deterministic/random";

/** Axial coordinates packed in one number, so that a set of ten thousand stays cheap. */
export type Cell = number;
export type Pair = readonly [q: number, r: number];
/** In Cell widths, with y to the south. */
export interface Point {
  x: number;
  y: number;
}
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const SIDE = 4096;
const HALF = SIDE / 2;
/** Less than a regular hexagon's 0.866: the ground is seen at a slant, as its scenery is. */
export const ROW_HEIGHT = 0.72;
/** To the six neighbours, clockwise from the east. */
export const STEPS = [1, SIDE, SIDE - 1, -1, -SIDE, 1 - SIDE] as const;
export const MIDDLE = cellOf([0, 0]);

export function cellOf([q, r]: Pair): Cell {
  return (r + HALF) * SIDE + q + HALF;
}

export function pairOf(cell: Cell): Pair {
  return [(cell % SIDE) - HALF, Math.floor(cell / SIDE) - HALF];
}

export function neighbour(cell: Cell, direction: number): Cell {
  return cell + (STEPS[(direction + 6) % 6] ?? 0);
}

export function neighbours(cell: Cell): Cell[] {
  return STEPS.map((step) => cell + step);
}

export function distance(a: Cell, b: Cell): number {
  const q = (a % SIDE) - (b % SIDE);
  const r = Math.floor(a / SIDE) - Math.floor(b / SIDE);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function centre(cell: Cell): Point {
  const [q, r] = pairOf(cell);
  return { x: q + r / 2, y: r * ROW_HEIGHT };
}

/** Between the sides that face `direction` and the next. */
export function corner(cell: Cell, direction: number): Point {
  const [a, b, c] = [
    centre(cell),
    centre(neighbour(cell, direction)),
    centre(neighbour(cell, direction + 1)),
  ];
  return { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function cellAt({ x, y }: Point): Cell {
  const r = y / ROW_HEIGHT;
  const q = x - r / 2;
  const [wholeQ, wholeR] = [Math.round(q), Math.round(r)];
  const [restQ, restR] = [q - wholeQ, r - wholeR];
  return Math.abs(restQ) >= Math.abs(restR)
    ? cellOf([wholeQ + Math.round(restQ + restR / 2), wholeR])
    : cellOf([wholeQ, wholeR + Math.round(restR + restQ / 2)]);
}

/** From north to south, the order in which scenery overlaps. */
export function cellsIn(area: Area, margin: number): Cell[] {
  const cells: Cell[] = [];
  for (let r = Math.floor(area.top / ROW_HEIGHT) - margin; r <= area.bottom / ROW_HEIGHT + margin + 1; r++) {
    for (let q = Math.floor(area.left - r / 2) - margin; q <= area.right - r / 2 + margin + 1; q++) {
      cells.push(cellOf([q, r]));
    }
  }
  return cells;
}

/** From 0 to 1, and always the same for one Cell and one purpose. */
export function scatter(cell: Cell, purpose: number): number {
  return mix(mix(cell) + purpose) / 2 ** 32;
}
