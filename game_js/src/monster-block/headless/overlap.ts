/** Shares no code with the collision solver, so that it can find that solver's faults. */
import type { Building, Point, Round } from "../sim";

export function worldFootprint({ footprint, monster }: Round): Point[] {
  const { x: sine, z: cosine } = monster.heading;
  return footprint.map(([x, z]) => ({
    x: monster.x + x * cosine + z * sine,
    z: monster.z + z * cosine - x * sine,
  }));
}

/** Whether any of the footprint is inside a standing building or off the platform. */
export function overlaps(round: Round): boolean {
  const corners = worldFootprint(round);
  const edge = round.tuning.city.platform / 2;
  const [xs, zs] = [corners.map(({ x }) => x), corners.map(({ z }) => z)];
  const [left, right, back, front] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
  const isNear = ({ x, z, width, depth }: Building) =>
    left < x + width / 2 && right > x - width / 2 && back < z + depth / 2 && front > z - depth / 2;
  return (
    Math.max(-left, right, -back, front) > edge ||
    round.buildings.some(
      (building) => building.health > 0 && isNear(building) && clipTo(building, corners).length > 0,
    )
  );
}

function clipTo({ x, z, width, depth }: Building, polygon: Point[]): Point[] {
  const walls: ((point: Point) => number)[] = [
    (point) => x + width / 2 - point.x,
    (point) => point.x - x + width / 2,
    (point) => z + depth / 2 - point.z,
    (point) => point.z - z + depth / 2,
  ];
  return walls.reduce(clip, polygon);
}

function clip(polygon: Point[], inside: (point: Point) => number): Point[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length] as Point;
    const [a, b] = [inside(from), inside(to)];
    const share = a / (a - b);
    const crossing = { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
    return [...(a > 0 ? [from] : []), ...(a > 0 !== b > 0 ? [crossing] : [])];
  });
}
