import { SeededRandom } from "../../../shared/seeded-random";
import type { Logo } from "../geometry/logo";
import type { MeshBuilder } from "../geometry/mesh-builder";
import type { Instance } from "../geometry/part-meshes";
import type { Design, WindowStyle } from "./designs";

/** What the builders of one city add to. Each builder becomes the scene part of that name. */
export interface CityBuilders {
  building: MeshBuilder;
  car: MeshBuilder;
  decor: MeshBuilder;
  tripo: MeshBuilder;
  shading: MeshBuilder;
  outline: MeshBuilder;
  windows: Record<WindowStyle, Instance[]>;
  logo: Logo;
  /** A new rigid part, to which every builder now adds. */
  begin(): number;
}

/** How far the walls stand inside the building's bounds, leaving room for ledges and awnings. */
export const OVERHANG = 0.3;

/** One of the two walls that the camera can see. */
export interface Wall {
  length: number;
  /** From the building's centre. */
  distance: number;
  angle: number;
  /** The sunny one, facing +Z. */
  main: boolean;
}

/** One building as it goes up. */
export class BuildingContext {
  readonly builder: MeshBuilder;
  readonly random: SeededRandom;
  readonly width: number;
  readonly depth: number;
  readonly storey: number;
  readonly walls: readonly [Wall, Wall];

  constructor(
    readonly design: Design,
    readonly city: CityBuilders,
  ) {
    const { building } = design;
    this.builder = city.building;
    this.random = new SeededRandom(building.look);
    this.width = building.width - 2 * OVERHANG;
    this.depth = building.depth - 2 * OVERHANG;
    this.storey = building.height / building.floors;
    this.walls = [
      { length: this.width, distance: this.depth / 2, angle: 0, main: true },
      { length: this.depth, distance: this.width / 2, angle: Math.PI / 2, main: false },
    ];
  }

  /** Builds with X along the wall and +Z out of it. */
  onWall({ angle, distance }: Wall, build: () => void, builder = this.builder): void {
    builder.within(
      { at: [Math.sin(angle) * distance, 0, Math.cos(angle) * distance], turn: [0, angle, 0] },
      build,
    );
  }
}
