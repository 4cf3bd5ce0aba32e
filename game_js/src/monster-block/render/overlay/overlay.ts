import { type Box2, Group, type Vector2 } from "three";
import { palette } from "#data";
import type { Round } from "../../sim/types";
import type { City } from "../city/city";
import { Batch } from "../effects/batch";
import type { Aim } from "../effects/markers";
import type { MonsterView } from "../monster/monster-view";
import { ORDER } from "../order";
import type { Screen } from "../screen";
import { boxAt } from "./flat-shapes";
import { Gauge } from "./gauge";
import { GhostLabel } from "./ghost-label";
import { drawPointer, type Pointer, placePointers } from "./pointers";
import { PopupLayout } from "./popup-layout";
import { Popups } from "./popups";
import { Room } from "./room";
import { drawThrowArc, throwArc } from "./throw-arc";

export interface OverlayFrame {
  screen: Screen;
  /** Null outside a round, when only the last scores are left to show. */
  round: Round | null;
  aim: Aim;
  seconds: number;
  reducedMotion: boolean;
}

/** The marks that lie on the screen, laid out in pixels. They are in the scene so that the video has them too. */
export class Overlay extends Group {
  readonly scores = new PopupLayout();
  readonly label = new GhostLabel();
  readonly gauges = { claw: new Gauge(palette.ui.action), throw: new Gauge(palette.ui.tripo) };
  pointers: Pointer[] = [];
  arc: Vector2[] = [];
  private readonly popups = new Popups();
  private readonly shapes = new Batch(800, ORDER.overlay + 1, { depthTest: false });
  private time = 0;

  constructor(
    private readonly city: City,
    private readonly monster: MonsterView,
    private readonly ghost: MonsterView,
  ) {
    super();
    this.matrixAutoUpdate = false;
    this.add(this.shapes, this.label, this.popups);
  }

  advance(frame: OverlayFrame): void {
    const { screen, round, aim, seconds, reducedMotion } = frame;
    const { monster } = this;
    const { em } = screen;
    this.time += reducedMotion ? 0 : seconds;
    this.matrix.copy(screen.toWorld());
    this.matrixWorldNeedsUpdate = true;

    // The points are those of the body at rest, and a swing reaches further.
    const body = screen.boxAround(monster.points).expandByScalar(0.45 * em);
    const car = this.city.cars[round?.monster.heldCar ?? -1];
    this.pointers = round ? placePointers(round, screen, body, this.pointers) : [];
    this.arc =
      aim.line && car ? throwArc(aim.line.from, aim.line.to, car.release, screen, this.time * 2) : [];
    const taken: Box2[] = [body, ...screen.covered, ...this.pointers.map(({ box }) => box)];
    if (car) taken.push(boxAt(screen.pixelOf(car.position), 2.4 * em, 2 * em));
    taken.push(...this.arc.slice(-1).map((end) => boxAt(end, 1.4 * em, 1.4 * em)));
    const room = new Room(screen.bounds.expandByScalar(-4), taken);
    this.placeGauges(frame, room);
    this.label.draw(this.ghost, monster, screen, room, seconds);
    this.scores.advance(seconds, screen, room, reducedMotion);

    this.popups.draw(this.scores.live, em, reducedMotion);
    this.shapes.redraw(() => {
      drawThrowArc(this.shapes, this.arc, aim.throw !== null, em);
      for (const pointer of this.pointers) drawPointer(this.shapes, pointer);
      for (const gauge of Object.values(this.gauges)) gauge.draw(this.shapes, em);
    });
  }

  private placeGauges({ screen, round, aim, seconds }: OverlayFrame, room: Room): void {
    for (const action of ["claw", "throw"] as const) {
      const id = action === "throw" && aim.throw === aim.claw ? null : aim[action];
      const [building, view] = [round?.buildings[id ?? -1], this.city.buildings[id ?? -1]];
      if (building && view) this.gauges[action].place(building, view, screen, room, seconds);
      else this.gauges[action].shown = null;
    }
  }
}
