/** The monster stands on a turntable and the building stays put, so that it never hides the monster. */

import {
  BoxGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  type Object3D,
  PlaneGeometry,
  ShadowMaterial,
} from "three";
import { createBuilding, solid } from "../shared/viewer/building";
import { ARROW_LENGTH, drawMarkings } from "../shared/viewer/markings";
import type { ReportData } from "./data";

const SLAB = 0.25;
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
  const { plan } = data.building;
  const pavement = solid(new BoxGeometry(plan, SLAB, plan), data.colours.pavement, 0, -SLAB / 2, 0);
  const building = createBuilding(data.building, data.colours).add(pavement);
  const distance = radius + plan / 2 + 0.1;
  building.position.set(-distance * Math.cos(BUILDING_YAW), 0, -distance * Math.sin(BUILDING_YAW));
  building.rotation.y = -BUILDING_YAW;
  const table = createTable(data);
  const root = new Group().add(turntable, building, table);
  return { root, turntable, props: [disc, markings, building, table], radius };
}

function createTable({ colours }: ReportData): Mesh {
  const shadows = new ShadowMaterial({ color: colours.shadow, opacity: 0.25 });
  const table = new Mesh(new PlaneGeometry(200, 200).rotateX(-Math.PI / 2), shadows);
  table.position.y = -SLAB;
  table.receiveShadow = true;
  return table;
}
