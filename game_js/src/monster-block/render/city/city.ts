import {
  type Box3,
  type Camera,
  Group,
  type InstancedMesh,
  Matrix4,
  type Vector3,
  type WebGLRenderer,
} from "three";
import { logoShapes, palette } from "#data";
import type { Round, RoundEvent } from "../../sim/types";
import { FieldOfView } from "../geometry/field-of-view";
import { Logo } from "../geometry/logo";
import { MeshBuilder } from "../geometry/mesh-builder";
import { instancesOf, PartMeshes } from "../geometry/part-meshes";
import { Poses } from "../geometry/poses";
import { patch as flatPatch, softShadow } from "../geometry/shapes";
import { ORDER } from "../order";
import { BakedShadows } from "../shadows/baked-shadows";
import { LiveShadows } from "../shadows/live-shadows";
import { createShadowUniforms } from "../shadows/sun-space";
import { BEHIND_MONSTER, HIDES_MONSTER } from "../stencil";
import type { CityBuilders } from "./building-context";
import { BuildingView, type Shatter } from "./building-view";
import { CarView, type MonsterBody } from "./cars";
import { Decor } from "./decor";
import { designCity, type WindowStyle } from "./designs";
import { createGround, shadeKerbs } from "./ground";
import { LAYER_GAP, PAVEMENT } from "./layout";
import { windowRow } from "./windows";

/** A building may hide the monster's feet: what is below this share of its height. */
const FEET = 0.08;

export interface ShadowQuality {
  /** Of the baked shadows' map. */
  bakedSide: number;
  hasLive: boolean;
}

export interface CityFrame {
  round: Round;
  tick: number;
  seconds: number;
  monster: MonsterBody & { height: number; bounds: Box3 };
  eye: Vector3;
  /** Null for reduced motion. */
  shatter: Shatter | null;
}

/** Everything that a block's seed decides, on the ground that all blocks share. */
export class City extends Group {
  buildings: BuildingView[] = [];
  cars: CarView[] = [];
  decor: Decor | null = null;
  private readonly shadows = createShadowUniforms();
  private readonly poses = new Poses(1024, this.shadows);
  private readonly logo = new Logo(logoShapes);
  private readonly partMeshes = {
    building: new PartMeshes("city_building", this.poses),
    car: new PartMeshes("city_car", this.poses),
    decor: new PartMeshes("city_decor", this.poses),
    tripo: new PartMeshes("tripo_scenery", this.poses),
    shading: new PartMeshes("shading", this.poses, { order: ORDER.contact, material: "unlit" }),
    live: new PartMeshes("live_shadows", this.poses, { order: ORDER.contact, material: "patch" }),
    outline: new PartMeshes("outline", this.poses, { order: ORDER.outlines, material: "unlit" }),
  };
  private readonly casters = (["building", "car", "decor", "tripo"] as const).map(
    (name) => this.partMeshes[name],
  );
  readonly bakedShadows = new BakedShadows(this.shadows, this.poses, this.casters);
  private readonly liveShadows = new LiveShadows();
  /** Darkens the ground where they fall. */
  private livePatch = 0;
  private readonly view = new FieldOfView();
  private isNewShot = true;
  private windows: InstancedMesh[] = [];
  private block: string | null = null;
  private monsterShading = 0;
  private readonly placement = new Matrix4();

  constructor() {
    super();
    const { fine, solid, near, faded, mask, unlit, patch } = this.poses.materials;
    for (const material of [fine, solid, near]) Object.assign(material, HIDES_MONSTER);
    for (const material of [faded, mask, unlit, patch]) Object.assign(material, BEHIND_MONSTER);
    this.add(...Object.values(this.partMeshes));
    this.partMeshes.decor.add(createGround(this.shadows));
  }

  /** Shows an untouched city. */
  show(round: Round): void {
    if (round.block !== this.block) this.build(round);
    for (const view of this.buildings) view.reset();
    this.isNewShot = true;
  }

  react(event: RoundEvent, reducedMotion: boolean): void {
    if (event.kind === "hit") this.buildings[event.building]?.strike(event.from, event.damage);
    if (reducedMotion) return;
    if (event.kind === "stomp" || event.kind === "burst") this.decor?.blast(event.at, event.radius);
    const fallen = event.kind === "demolition" && this.buildings[event.building]?.design.building;
    if (fallen) this.decor?.blast(fallen, fallen.width);
  }

  update({ round, tick, seconds, monster, eye, shatter }: CityFrame): void {
    for (const car of round.cars) this.cars[car.id]?.update(car, tick, seconds, monster, shatter === null);
    const body = monster.points.filter(({ y }) => y > monster.position.y + FEET * monster.height);
    const sight = { eye, body, heldCar: this.cars[round.monster.heldCar ?? -1]?.position ?? null };
    for (const building of round.buildings)
      this.buildings[building.id]?.update(building, seconds, sight, shatter);
    this.decor?.update(seconds, monster);
    const { position, bodyRadius } = monster;
    this.placement
      .makeScale(bodyRadius, 1, bodyRadius)
      .setPosition(position.x, PAVEMENT + 3 * LAYER_GAP, position.z);
    this.poses.place(this.monsterShading, this.placement);
    this.bakedShadows.update(seconds, this.isNewShot);
    this.isNewShot = false;
    const moving = this.casters.flatMap((meshes) => meshes.casters("live")).map(([, bounds]) => bounds);
    this.liveShadows.follow([monster.bounds, ...moving]);
    this.poses.place(this.livePatch, this.liveShadows.patch);
  }

  /** Call before drawing it with this camera. */
  prepare(renderer: WebGLRenderer, camera: Camera, { bakedSide, hasLive }: ShadowQuality): void {
    this.view.follow(camera);
    const live = hasLive ? this.liveShadows : undefined;
    for (const meshes of Object.values(this.partMeshes))
      meshes.refresh(this.view, this.casters.includes(meshes) ? live : undefined);
    this.partMeshes.live.visible = hasLive;
    this.bakedShadows.draw(renderer, bakedSide);
  }

  /** Takes out what stands on the camera's side of this Z, for one picture. `show` puts it back. */
  clearForeground(z: number): void {
    for (const view of this.buildings) if (view.design.building.z > z) view.conceal();
    this.decor?.clearForeground(z);
    this.bakedShadows.update(0, true);
  }

  private build({ block, buildings, cars }: Round): void {
    this.block = block;
    this.poses.clear();
    const builders = {
      building: new MeshBuilder(),
      car: new MeshBuilder(),
      decor: new MeshBuilder(),
      tripo: new MeshBuilder(),
      shading: new MeshBuilder(),
      live: new MeshBuilder(),
      outline: new MeshBuilder(),
    };
    const begin = () => {
      const part = this.poses.reserve();
      for (const builder of Object.values(builders)) builder.part(part);
      return part;
    };
    const city: CityBuilders = {
      ...builders,
      begin,
      logo: this.logo,
      windows: { square: [], arched: [], wide: [] },
    };
    this.buildings = designCity(buildings).map((design) => new BuildingView(design, city, this.poses));
    this.cars = cars.map((car) => new CarView(car, city, this.poses));
    this.decor = new Decor(buildings, city, this.poses);
    shadeKerbs(builders.decor.part(0));
    this.poses.cast(0, "baked");
    this.monsterShading = begin();
    builders.shading.detail(softShadow(0, 0, 1.35, 0.5, false), palette.light.contact);
    this.livePatch = begin();
    builders.live.detail(flatPatch(1, 1), palette.scene.road);
    for (const name of Object.keys(builders) as (keyof typeof builders)[])
      this.partMeshes[name].load(builders[name]);
    this.addWindows(city.windows);
    this.bakedShadows.reset(Math.max(...this.buildings.map(({ top }) => top)));
  }

  private addWindows(rows: CityBuilders["windows"]): void {
    for (const mesh of this.windows) {
      mesh.removeFromParent().dispose();
      mesh.geometry.dispose();
    }
    this.windows = (Object.keys(rows) as WindowStyle[]).map((style) =>
      instancesOf(windowRow(style), rows[style], this.poses.materials.faded, ORDER.windows),
    );
    this.partMeshes.building.add(...this.windows);
  }
}
