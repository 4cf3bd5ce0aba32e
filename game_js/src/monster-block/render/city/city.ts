import { Group, type InstancedMesh, Matrix4, Ray, type Vector3 } from "three";
import { logoSvg, palette } from "#data";
import type { Round, RoundEvent } from "../../sim/types";
import { Logo } from "../geometry/logo";
import { Kit } from "../geometry/mesh-builder";
import { Assembly, instancesOf } from "../geometry/part-meshes";
import { Poses } from "../geometry/poses";
import { smudge } from "../geometry/shapes";
import { ORDER } from "../order";
import type { Yard } from "./building-context";
import { type Shatter, Tower } from "./building-view";
import { type Presence, Vehicle } from "./cars";
import { Decor } from "./decor";
import { designCity, type WindowStyle } from "./designs";
import { createGround } from "./ground";
import { COAT, PAVEMENT } from "./layout";
import { windowRow } from "./windows";

/** A building fades when it hides the monster at any of these shares of its height. */
const SIGHTLINES = [0.3, 0.7];

export interface CityFrame {
  round: Round;
  tick: number;
  seconds: number;
  monster: Presence & { height: number };
  eye: Vector3;
  shatter: Shatter | null;
}

/** Everything that a block's seed decides, on the ground that all blocks share. */
export class City extends Group {
  towers: Tower[] = [];
  vehicles: Vehicle[] = [];
  decor: Decor | null = null;
  private readonly poses = new Poses(1024);
  private readonly logo = new Logo(logoSvg);
  private readonly assemblies = {
    building: new Assembly("city_building", this.poses),
    car: new Assembly("city_car", this.poses),
    decor: new Assembly("city_decor", this.poses),
    tripo: new Assembly("tripo_scenery", this.poses),
    shading: new Assembly("shading", this.poses, { order: ORDER.contact, unlit: true }),
  };
  private windows: InstancedMesh[] = [];
  private block: string | null = null;
  private monsterShading = 0;
  private readonly sightline = new Ray();
  private readonly placement = new Matrix4();

  constructor() {
    super();
    this.add(...Object.values(this.assemblies));
    this.assemblies.decor.add(createGround());
  }

  /** Shows an untouched city. */
  show(round: Round): void {
    if (round.block !== this.block) this.build(round);
    for (const tower of this.towers) tower.reset();
  }

  react(event: RoundEvent, calm: boolean): void {
    if (event.kind === "hit") this.towers[event.building]?.strike(event.from, event.damage);
    if (calm) return;
    if (event.kind === "stomp" || event.kind === "burst") this.decor?.blast(event.at, event.radius);
    const fallen = event.kind === "demolition" && this.towers[event.building]?.design.building;
    if (fallen) this.decor?.blast(fallen, fallen.width);
  }

  update({ round, tick, seconds, monster, eye, shatter }: CityFrame): void {
    for (const building of round.buildings) {
      const tower = this.towers[building.id];
      tower?.update(building, seconds, this.hides(tower, monster, eye), shatter);
    }
    for (const car of round.cars) this.vehicles[car.id]?.update(car, tick, seconds, monster);
    this.decor?.update(seconds, monster);
    const { position, girth } = monster;
    this.placement.makeScale(girth, 1, girth).setPosition(position.x, PAVEMENT + 3 * COAT, position.z);
    this.poses.place(this.monsterShading, this.placement);
    for (const assembly of Object.values(this.assemblies)) assembly.refresh();
  }

  private hides({ bounds }: Tower, { position, height }: CityFrame["monster"], eye: Vector3): boolean {
    const { origin, direction } = this.sightline;
    return SIGHTLINES.some((share) =>
      [-0.5, 0.5].some((aside) => {
        origin.set(position.x + aside, position.y + share * height, position.z - aside);
        direction.subVectors(eye, origin).normalize();
        return this.sightline.intersectsBox(bounds);
      }),
    );
  }

  private build({ block, buildings, cars }: Round): void {
    this.block = block;
    this.poses.clear();
    const kits = {
      building: new Kit(),
      car: new Kit(),
      decor: new Kit(),
      tripo: new Kit(),
      shading: new Kit(),
    };
    const begin = () => {
      const part = this.poses.reserve();
      for (const kit of Object.values(kits)) kit.part(part);
      return part;
    };
    const yard: Yard = { ...kits, begin, logo: this.logo, windows: { square: [], arched: [], wide: [] } };
    this.towers = designCity(buildings).map((design) => new Tower(design, yard, this.poses));
    this.vehicles = cars.map((car) => new Vehicle(car, yard, this.poses));
    this.decor = new Decor(buildings, yard, this.poses);
    this.monsterShading = begin();
    kits.shading.detail(smudge(0, 0, 1.35, 0.5, false), palette.light.contact);
    for (const name of Object.keys(kits) as (keyof typeof kits)[]) this.assemblies[name].load(kits[name]);
    this.glaze(yard.windows);
  }

  private glaze(rows: Yard["windows"]): void {
    for (const mesh of this.windows) {
      mesh.removeFromParent().dispose();
      mesh.geometry.dispose();
    }
    this.windows = (Object.keys(rows) as WindowStyle[]).map((style) =>
      instancesOf(windowRow(style), rows[style], this.poses.materials.faded, ORDER.windows),
    );
    this.assemblies.building.add(...this.windows);
  }
}
