import { type BufferGeometry, LatheGeometry, SphereGeometry, Vector2, Vector3 } from "three";

export type Triple = readonly [number, number, number];
export type Pair = readonly [number, number];

export interface Shape {
  positions: number[];
  normals: number[];
  indices: number[];
  /** One for each vertex, on shapes that fade out. */
  opacities?: number[];
}

export function emptyShape(): Shape {
  return { positions: [], normals: [], indices: [] };
}

function fromGeometry(geometry: BufferGeometry): Shape {
  return {
    positions: [...geometry.getAttribute("position").array],
    normals: [...geometry.getAttribute("normal").array],
    indices: [...(geometry.index?.array ?? [])],
  };
}

/** Flat faces, each listed anticlockwise as seen from outside and filled as a fan from its first corner. */
export function faces(...polygons: (readonly Triple[])[]): Shape {
  const shape = emptyShape();
  for (const corners of polygons) {
    const [a, b, c] = corners.map((corner) => new Vector3(...corner)) as [Vector3, Vector3, Vector3];
    const normal = b.sub(a).cross(c.sub(a)).normalize();
    const first = shape.positions.length / 3;
    corners.forEach((corner, index) => {
      shape.positions.push(...corner);
      shape.normals.push(normal.x, normal.y, normal.z);
      if (index > 1) shape.indices.push(first, first + index - 1, first + index);
    });
  }
  return shape;
}

/** Upright, facing +Z. */
export function cutout(outline: readonly Pair[]): Shape {
  return faces(outline.map(([x, y]) => [x, y, 0]));
}

/** Upright, facing +Z, standing on its origin. */
export function panel(width: number, height: number): Shape {
  const x = width / 2;
  return faces([
    [-x, 0, 0],
    [x, 0, 0],
    [x, height, 0],
    [-x, height, 0],
  ]);
}

/** Lying flat, centred on its origin. */
export function patch(width: number, depth: number): Shape {
  return faces(rectangle(width, depth, 0));
}

function rectangle(width: number, depth: number, y: number): Triple[] {
  const [x, z] = [width / 2, depth / 2];
  return [
    [-x, y, z],
    [x, y, z],
    [x, y, -z],
    [-x, y, -z],
  ];
}

/** A sharp box with no underside, standing on its origin. A smaller top makes a roof of it. */
export function block(width: number, height: number, depth: number, top: Pair = [width, depth]): Shape {
  const [low, high] = [rectangle(width, depth, 0), rectangle(top[0], top[1], height)];
  const sides = [0, 1, 2, 3].map((i) => [low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i]] as Triple[]);
  return faces(high, ...sides);
}

const CORNER_SIGNS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  [0, 1, 2].map((axis) => ((bits >> axis) & 1) * 2 - 1),
);

/** Vertex 3 × corner + axis is that corner's point on the face across that axis. */
const BEVEL_INDICES = (() => {
  const indices: number[] = [];
  const add = (flipped: boolean, ...loop: number[]) => {
    if (flipped) loop.reverse();
    for (let i = 2; i < loop.length; i++) indices.push(...([loop[0], loop[i - 1], loop[i]] as number[]));
  };
  for (const axis of [0, 1, 2]) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const at = (a: number, b: number, c: number) => 3 * ((a << axis) | (b << u) | (c << v));
    for (const i of [0, 1]) {
      add(i === 0, ...[at(i, 0, 0), at(i, 1, 0), at(i, 1, 1), at(i, 0, 1)].map((corner) => corner + axis));
      for (const j of [0, 1])
        add(i !== j, at(0, i, j) + u, at(0, i, j) + v, at(1, i, j) + v, at(1, i, j) + u);
    }
  }
  CORNER_SIGNS.forEach((signs, corner) => {
    add(signs.reduce((a, b) => a * b) < 0, 3 * corner, 3 * corner + 1, 3 * corner + 2);
  });
  return indices;
})();

/** A box standing on its origin. Each bevel borrows its neighbours' normals, so 44 triangles shade as round. */
export function bevelled(width: number, height: number, depth: number, bevel = 0.08): Shape {
  const shape: Shape = { positions: [], normals: [], indices: BEVEL_INDICES };
  const halves = [width / 2, height / 2, depth / 2];
  const cut = Math.min(bevel, ...halves);
  for (const signs of CORNER_SIGNS) {
    for (const face of [0, 1, 2]) {
      signs.forEach((sign, axis) => {
        const reach = (halves[axis] as number) - (axis === face ? 0 : cut);
        shape.positions.push(sign * reach + (axis === 1 ? height / 2 : 0));
        shape.normals.push(axis === face ? sign : 0);
      });
    }
  }
  return shape;
}

/** A bevelled box with no top face, since even pixels that are hidden take time. */
export function topless(box: Shape): Shape {
  const facesUp = (vertex: number) => box.normals[3 * vertex + 1] === 1;
  const isTop = (first: number) => box.indices.slice(first, first + 3).every(facesUp);
  return { ...box, indices: box.indices.filter((_, place) => !isTop(place - (place % 3))) };
}

/** The outer part of a `patch`. */
export function border(width: number, depth: number, breadth: number): Shape {
  const [outer, inner] = [rectangle(width, depth, 0), rectangle(width - 2 * breadth, depth - 2 * breadth, 0)];
  const side = (i: number) => [outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i]] as Triple[];
  return faces(...[0, 1, 2, 3].map(side));
}

/** Centred on its origin. */
export function ball(radius: number, segments = 10): Shape {
  return fromGeometry(new SphereGeometry(radius, segments, Math.ceil(segments * 0.6)));
}

/** A profile of [radius, y] from bottom to top, spun about Y. */
export function turned(profile: readonly Pair[], segments = 10): Shape {
  const points = profile.map((point) => new Vector2(...point));
  return fromGeometry(new LatheGeometry(points, segments));
}

/** A capped cylinder standing on its origin. */
export function drum(radius: number, height: number, segments = 10): Shape {
  return turned(
    [
      [radius, 0],
      [radius, height - Math.min(0.04, height / 2)],
      [0, height],
    ],
    segments,
  );
}

export function circle(radius: number, segments = 12): Pair[] {
  return Array.from({ length: segments }, (_, index) => {
    const angle = (index / segments) * Math.PI * 2;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
}

/** One level of a `rounded` shape: how far outside the rectangle, how high, and how opaque. */
export type Level = readonly [out: number, y: number, opacity?: number];

/** A rectangle with round corners, swept through levels from the outside or bottom inward, then capped. */
export function rounded(
  width: number,
  depth: number,
  levels: readonly Level[],
  steps = 3,
  capped = true,
): Shape {
  const shape = { ...emptyShape(), opacities: [] as number[] };
  const count = 4 * (steps + 1);
  levels.forEach(([out, y, opacity = 1], level) => {
    const [nextOut, nextY] = levels[level + 1] ?? [out - 1, y];
    const slope = new Vector2(nextY - y, out - nextOut).normalize();
    for (let i = 0; i < count; i++) {
      const corner = Math.floor(i / (steps + 1));
      const angle = ((corner + (i % (steps + 1)) / steps) * Math.PI) / 2;
      const [x, z] = [Math.sin(angle), Math.cos(angle)];
      const [centreX, centreZ] = [corner < 2 ? width : -width, corner % 3 === 0 ? depth : -depth];
      shape.positions.push(centreX / 2 + x * out, y, centreZ / 2 + z * out);
      shape.normals.push(x * slope.x, slope.y, z * slope.x);
      shape.opacities.push(opacity);
      const [here, next] = [level * count + i, level * count + ((i + 1) % count)];
      // A shape with no straight sides would get triangles with no area there.
      const isSide = i % (steps + 1) === steps;
      if (level > 0 && (!isSide || width + depth > 0))
        shape.indices.push(here - count, next - count, next, here - count, next, here);
      if (capped && level === levels.length - 1 && i > 1) shape.indices.push(level * count, here - 1, here);
    }
  });
  return shape;
}

/** Contact shading: darkest at the rectangle, and gone at `reach` from it. */
export function softShadow(
  width: number,
  depth: number,
  reach: number,
  strength: number,
  capped = true,
): Shape {
  const levels: Level[] = [
    [reach, 0, 0],
    [reach * 0.45, 0, strength * 0.35],
    [0.01, 0, strength],
  ];
  return rounded(width, depth, levels, reach < 1 ? 2 : 3, capped);
}
