/** What is painted on the ground under a monster: its footprint, its turning circle and the way ahead. */

import { Group, Mesh, MeshBasicMaterial, Shape, ShapeGeometry, Vector2 } from "three";

export const ARROW_LENGTH = 0.85;
const LINE_WIDTH = 0.07;

export interface Marked {
  footprint: readonly (readonly [number, number])[];
  circle: { x: number; z: number; radius: number };
  colours: Record<"footprint" | "ledge" | "arrow", string>;
}

export function drawMarkings({ footprint, circle, colours }: Marked): Group {
  const corners = footprint.map(([x, z]) => new Vector2(x, -z));
  const edges = corners.map((from, index) => stroke(from, corners[(index + 1) % corners.length] ?? from));
  const onCircle = (step: number): Vector2 =>
    new Vector2(circle.radius, 0)
      .rotateAround(new Vector2(), (step * Math.PI) / 36)
      .add(new Vector2(circle.x, -circle.z));
  const dashes = Array.from({ length: 36 }, (_, dash) => stroke(onCircle(dash * 2), onCircle(dash * 2 + 1)));
  return new Group().add(
    paint([new Shape(corners)], colours.footprint, 0.35, 1),
    paint(dashes, colours.ledge, 0.9, 2),
    paint(edges, colours.footprint, 1, 3),
    paint([arrow(circle.x, circle.z + circle.radius + 0.12)], colours.arrow, 1, 4),
  );
}

function stroke(from: Vector2, to: Vector2): Shape {
  const side = new Vector2(from.y - to.y, to.x - from.x).setLength(LINE_WIDTH / 2);
  return new Shape([
    from.clone().add(side),
    to.clone().add(side),
    to.clone().sub(side),
    from.clone().sub(side),
  ]);
}

function arrow(x: number, z: number): Shape {
  const half = [new Vector2(0.22, 0), new Vector2(0.22, 0.3), new Vector2(0.6, 0.3)];
  const outline = [
    ...half,
    new Vector2(0, ARROW_LENGTH),
    ...half.toReversed().map((at) => new Vector2(-at.x, at.y)),
  ];
  return new Shape(outline.map((at) => new Vector2(x + at.x, -(z + at.y))));
}

/** Shapes are drawn in (x, −z), and laid flat. */
function paint(shapes: Shape[], color: string, opacity: number, layer: number): Mesh {
  const material = new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
  const mesh = new Mesh(new ShapeGeometry(shapes).rotateX(-Math.PI / 2), material);
  mesh.position.y = 0.01;
  mesh.renderOrder = layer;
  return mesh;
}
