import { Group, Vector3 } from "three";
import { palette } from "#data";
import { clamp } from "../../../shared/deterministic/clamp";
import type { Building, Point, Round, RoundEvent } from "../../sim/types";
import type { CameraRig } from "../camera";
import type { Shatter } from "../city/building-view";
import type { City } from "../city/city";
import { PAVEMENT } from "../city/layout";
import type { MonsterView } from "../monster/monster-view";
import { ORDER } from "../order";
import { Batch } from "./batch";
import { Chunks, Puffs } from "./debris";
import { type Flash, impact, shockwave, streak } from "./flashes";
import { type Aim, drawMarkers, markPlayer, NO_AIM } from "./markers";

const { ui, effects, trim } = palette;
const DUST = [effects.dust, effects.dust, ui.white, palette.scene.pavement];
const FIRE = [effects.flame, effects.spark, effects.spark, effects.dust];
const DOWN = new Vector3(0, -1, 0);
const MOST_FLASHES = 16;
const FOOTSTEP_SECONDS = 0.26;

type EventOf<Kind> = Extract<RoundEvent, { kind: Kind }>;
const above = ({ x, z }: Point, y: number) => new Vector3(x, y, z);

/** What the player sees of each event. When `reducedMotion`, nothing shakes, flies or flashes. */
export class Effects extends Group {
  reducedMotion = false;
  readonly chunks = new Chunks();
  readonly puffs = new Puffs();
  flashes: (Flash & { age: number })[] = [];
  private readonly canvases = {
    ground: new Batch(1200, ORDER.groundMarks, { depthTest: true }),
    overlay: new Batch(400, ORDER.overlay, { depthTest: false }),
  };
  private time = 0;
  private sinceFootstep = 0;

  constructor(
    private readonly city: City,
    private readonly monster: MonsterView,
    private readonly rig: CameraRig,
  ) {
    super();
    this.add(this.chunks, this.puffs, ...Object.values(this.canvases));
  }

  /** A storey hits the ground. */
  readonly shatter: Shatter = (at, { design }, isRoof) => {
    const paints = [design.paint, design.paint, design.paint, trim.ledge, trim.window];
    this.chunks.spray({ at, count: isRoof ? 10 : 5, paints, size: 0.62, speed: 6.5, scatter: 1.4 });
    this.puffs.spray({ at, count: isRoof ? 6 : 3, paints: DUST, size: 1.3, speed: 5.5, scatter: 1.7 });
    if (isRoof) this.kick(DOWN, 0.3, at);
  };

  /** All the dust and bricks of a collapse at once, for a still picture. */
  billow(building: Building): void {
    const paints = [this.paintOf(building), trim.ledge];
    const [foot, middle] = [above(building, 0.5), above(building, building.height / 2)];
    this.puffs.spray({ at: foot, count: 16, paints: DUST, size: 0.85, speed: 4, scatter: 1.9 });
    this.chunks.spray({ at: middle, count: 30, paints, size: 0.62, speed: 13, scatter: 1.8 });
  }

  spark(at: Vector3, radius: number): void {
    this.flash(impact(at, radius));
  }

  react(event: RoundEvent, { buildings }: Round): void {
    const building = "building" in event ? buildings[event.building ?? -1] : undefined;
    if (event.kind === "claw") this.claw(event, building);
    else if (event.kind === "stomp") this.stomp(event);
    else if (event.kind === "burst") this.burst(event);
    else if (event.kind === "hit" && building) this.hit(event, building);
    else if (event.kind === "demolition" && building) this.demolition(event, building);
    else if (event.kind === "finish" && event.ending === "cleared") this.celebrate();
  }

  advance(seconds: number, round: Round, aim: Aim): void {
    this.time += seconds;
    this.kickUpDust(seconds, round);
    for (const flash of this.flashes) flash.age += seconds;
    this.flashes = this.flashes.filter(({ age, life }) => age < life);
    this.chunks.advance(seconds);
    this.puffs.advance(seconds);
    const { canvases } = this;
    const parked = this.city.cars[aim.grab ?? -1]?.position;
    canvases.ground.redraw(() =>
      canvases.overlay.redraw(() => {
        if (aim !== NO_AIM) markPlayer(canvases.ground, this.monster);
        drawMarkers(canvases, round, aim, parked, this.reducedMotion ? 0 : Math.sin(this.time * 8));
        for (const flash of this.flashes) flash.draw(canvases, flash.age / flash.life);
      }),
    );
  }

  private claw({ at }: EventOf<"claw">, building: Building | undefined): void {
    const { grip, height, position } = this.monster;
    const point = above(at, clamp(height * 0.42, 0.8, (building?.height ?? height) - 0.4));
    // A little way into the wall, so that the spark is seen on the building and not on the monster.
    if (building) point.lerp(above(building, point.y), 0.4);
    this.flash(streak(grip.clone().setY(Math.max(grip.y, height * 0.62)), point, building !== undefined));
    if (!building || this.reducedMotion) return;
    const away = above(at, position.y).sub(position).normalize();
    const paints = [this.paintOf(building), trim.ledge];
    this.flash(impact(point, 1.25));
    this.chunks.spray({
      at: point,
      count: 6,
      paints,
      size: 0.36,
      speed: 4.5,
      drift: away.clone().multiplyScalar(-2),
    });
    this.puffs.spray({ at: point, count: 3, paints: DUST, size: 0.5, speed: 3.5 });
    this.kick(away, 0.17, at);
  }

  private stomp({ at, radius, struck }: EventOf<"stomp">): void {
    this.flash(shockwave(at, radius, struck > 0 ? ui.action : ui.paper, this.reducedMotion));
    if (this.reducedMotion) return;
    this.puffs.spray({
      at: above(at, PAVEMENT),
      count: 14,
      paints: DUST,
      size: 0.7,
      speed: radius * 1.3,
      scatter: 1.8,
    });
    this.kick(DOWN, 0.6, at);
  }

  private burst({ at, radius, car }: EventOf<"burst">): void {
    const point = above(at, 1.8);
    this.flash(shockwave(at, radius, effects.spark, this.reducedMotion));
    if (this.reducedMotion) return;
    const paints = [this.city.cars[car]?.paint ?? ui.tripo, palette.carParts.tyre];
    this.flash(impact(point, 3.4, effects.flame));
    this.puffs.spray({ at: point, count: 10, paints: FIRE, size: 1.15, speed: 6, scatter: 0.4 });
    this.chunks.spray({ at: point, count: 8, paints, size: 0.42, speed: 9 });
    this.kick(point.clone().sub(this.monster.middle), 0.55, at);
  }

  private hit({ attack }: EventOf<"hit">, building: Building): void {
    const roof = above(building, building.height);
    if (attack === "claw" || this.reducedMotion) return;
    this.chunks.spray({
      at: roof,
      count: 5,
      paints: [this.paintOf(building), trim.ledge],
      size: 0.4,
      speed: 5,
      scatter: 1.5,
    });
  }

  private demolition({ from }: EventOf<"demolition">, building: Building): void {
    if (this.reducedMotion) return;
    this.flash(impact(above(building, building.height * 0.6), 2.6, ui.paper));
    this.kick(above(building, -3).sub(above(from, 0)), 0.42, building);
  }

  private celebrate(): void {
    if (this.reducedMotion) return;
    const at = above(this.monster.position, this.monster.height);
    this.chunks.spray({ at, count: 70, paints: Object.values(palette.cars), size: 0.4, speed: 12 });
  }

  private kickUpDust(seconds: number, { monster }: Round): void {
    this.sinceFootstep += seconds;
    if (this.reducedMotion || monster.speed < 4 || this.sinceFootstep < FOOTSTEP_SECONDS) return;
    this.sinceFootstep = 0;
    this.puffs.spray({
      at: above(monster, PAVEMENT + 0.1),
      count: 2,
      paints: DUST,
      size: 0.4,
      speed: 1.2,
      scatter: 0.7,
    });
  }

  private flash(flash: Flash): void {
    this.flashes = [...this.flashes, { ...flash, age: 0 }].slice(-MOST_FLASHES);
  }

  private kick(direction: Vector3, strength: number, at: Point): void {
    this.rig.kick(direction, strength, above(at, 0).distanceTo(this.monster.position));
  }

  private paintOf({ id }: Building): string {
    return this.city.buildings[id]?.design.paint ?? trim.ledge;
  }
}
