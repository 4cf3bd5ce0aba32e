/** A toy building, for scale. */

import { BoxGeometry, type BufferGeometry, Group, Mesh, MeshLambertMaterial } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export interface BuildingSize {
  plan: number;
  floors: number;
  floorHeight: number;
}

export type BuildingColours = Record<"wall" | "ledge" | "window" | "awning" | "door" | "roof", string>;

const STRIPES = 8;

export function solid(geometry: BufferGeometry, color: string, x = 0, y = 0, z = 0): Mesh {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color }));
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

export function rounded(width: number, height: number, depth: number, radius: number): BufferGeometry {
  return new RoundedBoxGeometry(width, height, depth, 2, radius);
}

/** It stands on y = 0. */
export function createBuilding({ plan, floors, floorHeight }: BuildingSize, colours: BuildingColours): Group {
  const [wall, height] = [plan - 0.4, floors * floorHeight];
  const onEachWall = (parts: BufferGeometry[], colour: string): Mesh => {
    const turned = [0, 1, 2, 3].flatMap((quarter) =>
      parts.map((part) =>
        part
          .clone()
          .translate(0, 0, wall / 2)
          .rotateY((quarter * Math.PI) / 2),
      ),
    );
    return solid(mergeGeometries(turned), colour);
  };
  const box = (width: number, tall: number, depth: number, x: number, y: number) =>
    new BoxGeometry(width, tall, depth).translate(x, y, 0);

  const [pane, tall] = [wall / 6, floorHeight * 0.46];
  const frames: BufferGeometry[] = [];
  const panes = [-1, 1].map((side) => box(wall * 0.24, tall, 0.1, side * wall * 0.28, floorHeight * 0.42));
  for (let floor = 1; floor < floors; floor++) {
    const y = (floor + 0.42) * floorHeight;
    for (const x of [-wall * 0.29, 0, wall * 0.29]) {
      panes.push(box(pane, tall, 0.1, x, y));
      frames.push(box(pane + 0.14, tall + 0.14, 0.07, x, y), box(0.04, tall, 0.12, x, y));
      frames.push(box(pane + 0.24, 0.07, 0.24, x, y - tall / 2 - 0.08));
    }
  }
  const stripe = (wall * 0.9) / STRIPES;
  const stripes = Array.from({ length: STRIPES }, (_, index) =>
    new BoxGeometry(stripe, 0.06, 0.42)
      .rotateX(0.7)
      .translate((index + 0.5 - STRIPES / 2) * stripe, floorHeight * 0.82, 0.1),
  );
  const rails = [rounded(plan - 0.1, 0.3, 0.36, 0.13).translate(0, height - 0.15, -0.03)];
  return new Group().add(
    solid(rounded(wall, height - 0.1, wall, 0.06), colours.wall, 0, height / 2 - 0.05, 0),
    solid(new BoxGeometry(wall - 0.2, 0.04, wall - 0.2), colours.roof, 0, height - 0.1, 0),
    solid(rounded(wall + 0.14, 0.16, wall + 0.14, 0.05), colours.ledge, 0, 0.08, 0),
    onEachWall(rails, colours.ledge),
    onEachWall([...frames, ...stripes.filter((_, index) => index % 2)], colours.ledge),
    onEachWall(
      stripes.filter((_, index) => index % 2 === 0),
      colours.awning,
    ),
    onEachWall(panes, colours.window),
    onEachWall([box(wall * 0.17, floorHeight * 0.66, 0.18, 0, floorHeight * 0.33)], colours.door),
  );
}
