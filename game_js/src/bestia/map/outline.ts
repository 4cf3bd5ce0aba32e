import { between, type Cell, centre, corner, neighbour, type Point, scatter } from "./hex";

export interface Side {
  inside: Cell;
  outside: Cell;
  direction: number;
}

/** Each closed border of a region: clockwise round the region, and the other way round a hole. */
export function borders(region: ReadonlySet<Cell>): Side[][] {
  const walked = new Set<number>();
  const loops: Side[][] = [];
  for (const start of region) {
    for (let first = 0; first < 6; first++) {
      if (region.has(neighbour(start, first))) continue;
      const loop: Side[] = [];
      for (let inside = start, direction = first; !walked.has(inside * 6 + direction); ) {
        walked.add(inside * 6 + direction);
        loop.push({ inside, outside: neighbour(inside, direction), direction });
        const next = neighbour(inside, direction + 1);
        if (region.has(next)) [inside, direction] = [next, (direction + 5) % 6];
        else direction = (direction + 1) % 6;
      }
      if (loop.length) loops.push(loop);
    }
  }
  return loops;
}

/** A point `reach` of the way from the Cell inside to the one outside. */
export function across({ inside, outside }: Side, reach: number): Point {
  return between(centre(inside), centre(outside), reach);
}

/** From -0.5 to 0.5. */
export function wobble({ inside, direction }: Side): number {
  return scatter(inside, direction) - 0.5;
}

/** A rounded outline. Each bend depends on nearby Cells alone, so chunks painted apart still meet. */
export function roundedPath(region: ReadonlySet<Cell>, reach: (side: Side) => number): Path2D {
  const path = new Path2D();
  for (const loop of borders(region)) {
    const points = loop.map((side) => across(side, reach(side)));
    const at = (index: number): Point => points[index % points.length] as Point;
    const start = between(at(0), at(1), 0.5);
    path.moveTo(start.x, start.y);
    for (let index = 1; index <= points.length; index++) {
      const end = between(at(index), at(index + 1), 0.5);
      path.quadraticCurveTo(at(index).x, at(index).y, end.x, end.y);
    }
    path.closePath();
  }
  return path;
}

/** The outline along the Cells' own sides. */
export function hexagonalPath(region: ReadonlySet<Cell>): Path2D {
  const path = new Path2D();
  for (const loop of borders(region)) {
    for (const [index, { inside, direction }] of loop.entries()) {
      const { x, y } = corner(inside, direction);
      if (index) path.lineTo(x, y);
      else path.moveTo(x, y);
    }
    path.closePath();
  }
  return path;
}
