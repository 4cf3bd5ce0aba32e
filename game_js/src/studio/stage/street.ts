/** The narrowest street that a city has, running toward +Z, with a crossing behind the monster. */

import { BoxGeometry, CylinderGeometry, Group, type Object3D, Vector3 } from "three";
import { createBuilding, rounded, solid } from "../../shared/viewer/building";
import { data } from "../data";

const KERB = 0.12;
/** A cosine: whatever stands this nearly between the camera and the monster is left out. */
const IN_THE_WAY = 0.72;
/** Above this tilt, the camera sees over everything. */
const OVERHEAD = 1.1;

const { spacing, plan } = data.street;
const { palette, scenery } = data;
export const STREET_REACH = spacing * 1.6;

export class Street extends Group {
  /** A plot with no building. */
  private readonly square = new Group();
  private readonly tall: Object3D[] = [];

  constructor() {
    super();
    const [width, front, back] = [spacing + plan + 1.2, spacing / 2 + 0.6, spacing + plan / 2 + 0.6];
    const middle = (front - back) / 2;
    this.add(
      solid(rounded(width, 0.3, front + back, 0.1), palette.scene.road, 0, -0.15, middle),
      solid(rounded(width + 0.5, 0.5, front + back + 0.5, 0.2), palette.scene.plinthBand, 0, -0.33, middle),
      solid(rounded(width + 0.3, 0.7, front + back + 0.3, 0.2), palette.scene.plinth, 0, -0.8, middle),
    );
    const { floors } = scenery.building;
    this.addPlot(-1, 0, building(floors, palette.buildings.terracotta, palette.trim.awningCool));
    this.addPlot(-1, -1, building(floors + 1, palette.buildings.dustyTeal, palette.trim.awningWarm));
    this.addPlot(1, -1, building(floors - 1, palette.buildings.mustard, palette.trim.awningWarm));
    this.addPlot(1, 0, this.square);
    this.add(
      solid(rounded(plan - 0.7, 0.1, plan - 0.7, 0.05), palette.scene.grass, spacing / 2, KERB - 0.03, 0),
    );
    this.paintRoad();
  }

  /** The monster that is there for scale: toward the back, where it is no nearer the camera than the other. */
  place(reference: Object3D): void {
    reference.position.set(0, 0, -plan / 4);
    this.square.add(reference);
  }

  clearView(yaw: number, tilt: number): void {
    const toCamera = new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
    for (const thing of this.tall) {
      thing.visible = tilt > OVERHEAD || thing.position.clone().normalize().dot(toCamera) < IN_THE_WAY;
    }
  }

  private addPlot(side: number, row: number, standing: Object3D): void {
    const [x, z] = [(side * spacing) / 2, row * spacing];
    standing.position.set(x, KERB, z);
    this.add(solid(rounded(plan, KERB * 2, plan, KERB), palette.scene.pavement, x, 0, z), standing);
    this.tall.push(standing);
  }

  private paintRoad(): void {
    const line = (width: number, length: number, x: number, z: number) => {
      const mark = solid(new BoxGeometry(width, 0.01, length), palette.scene.marking, x, 0, z);
      mark.castShadow = false;
      this.add(mark);
    };
    const gap = spacing - plan;
    for (let stripe = -3; stripe <= 3; stripe++) {
      const across = (stripe * gap) / 8;
      line(0.36, 1.1, across, -spacing + plan / 2 - 0.6);
      for (const side of [-1, 1]) line(1.1, 0.36, side * (gap / 2 + 0.6), across - spacing / 2);
    }
    for (const along of [0.2, -1.4]) line(0.14, 0.9, 0, along - spacing);
  }
}

function building(floors: number, wall: string, awning: string): Group {
  return createBuilding({ ...scenery.building, plan, floors }, { ...scenery.colours, wall, awning });
}

/** To show where one is held. */
export function createCar(): Group {
  const car = new Group().add(
    solid(rounded(0.8, 0.36, 1.6, 0.14), palette.cars.coral),
    solid(rounded(0.68, 0.34, 0.82, 0.13), palette.carParts.glass, 0, 0.24, -0.1),
    solid(rounded(0.66, 0.1, 0.7, 0.05), palette.cars.coral, 0, 0.4, -0.1),
  );
  for (const z of [-0.5, 0.5]) {
    car.add(
      solid(
        new CylinderGeometry(0.18, 0.18, 0.88, 14).rotateZ(Math.PI / 2),
        palette.carParts.tyre,
        0,
        -0.17,
        z,
      ),
    );
  }
  return car;
}
