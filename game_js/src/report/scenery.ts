/** The monster stands on a turntable and the building stays put, so that it never hides the monster. */

import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  PlaneGeometry,
  ShadowMaterial,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import type { ReportData } from "./data";

const ARROW_LENGTH = 0.85;
const SLAB = 0.25;
const LINE_WIDTH = 0.07;
const BUILDING_YAW = 0.45;

export interface Scenery {
  root: Group;
  turntable: Group;
  /** Everything but the monster. */
  props: Object3D[];
  /** Of the turntable. */
  radius: number;
}

/** How far from the turntable's centre a shadow may fall. */
export function sceneryReach({ circle, building, height }: ReportData): number {
  return circle.radius + building.plan + height;
}

export function buildScenery(data: ReportData, monster: Object3D): Scenery {
  const radius = data.circle.radius + ARROW_LENGTH + 0.25;
  const disc = solid(new CylinderGeometry(radius, radius, SLAB, 96), data.colours.road, 0, -SLAB / 2, 0);
  const markings = drawMarkings(data);
  const stand = new Group().add(monster, markings);
  stand.position.set(-data.circle.x, 0, -data.circle.z);
  const turntable = new Group().add(disc, stand);
  const building = createBuilding(data);
  const distance = radius + data.building.plan / 2 + 0.1;
  building.position.set(-distance * Math.cos(BUILDING_YAW), 0, -distance * Math.sin(BUILDING_YAW));
  building.rotation.y = -BUILDING_YAW;
  const table = createTable(data);
  const root = new Group().add(turntable, building, table);
  return { root, turntable, props: [disc, markings, building, table], radius };
}

function solid(geometry: BufferGeometry, color: string, x: number, y: number, z: number): Mesh {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color }));
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function createTable({ colours }: ReportData): Mesh {
  const shadows = new ShadowMaterial({ color: colours.shadow, opacity: 0.25 });
  const table = new Mesh(new PlaneGeometry(200, 200).rotateX(-Math.PI / 2), shadows);
  table.position.y = -SLAB;
  table.receiveShadow = true;
  return table;
}

function createBuilding({ building: { plan, floors, floorHeight }, colours }: ReportData): Group {
  const [wall, height] = [plan - 0.4, floors * floorHeight];
  const building = new Group().add(
    solid(new BoxGeometry(plan, SLAB, plan), colours.pavement, 0, -SLAB / 2, 0),
    solid(new BoxGeometry(wall, height - 0.2, wall), colours.wall, 0, height / 2 - 0.1, 0),
    solid(new BoxGeometry(plan, 0.2, plan), colours.ledge, 0, height - 0.1, 0),
  );
  // Each pane runs through the building and shows on two opposite walls.
  const pane = new BoxGeometry(wall / 7, floorHeight * 0.45, wall + 0.04);
  for (let floor = 0; floor < floors; floor++) {
    const y = (floor + 0.5) * floorHeight;
    for (const offset of [-wall * 0.29, 0, wall * 0.29]) {
      const across = solid(pane, colours.window, 0, y, offset).rotateY(Math.PI / 2);
      building.add(solid(pane, colours.window, offset, y, 0), across);
    }
  }
  return building;
}

function drawMarkings({ footprint, circle, colours }: ReportData): Group {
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
