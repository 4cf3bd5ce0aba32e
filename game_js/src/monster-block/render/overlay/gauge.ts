import { type Box2, Vector2, Vector3 } from "three";
import { palette } from "#data";
import { spread } from "../../../shared/easing";
import type { Building } from "../../sim/types";
import type { BuildingView } from "../city/building-view";
import type { Batch } from "../effects/batch";
import type { Screen } from "../screen";
import { boxAt, cornersOf, rounded } from "./flat-shapes";
import type { Room } from "./room";

const { ui } = palette;
/** In ems. */
const PIP = { pitch: 0.7, width: 0.55, height: 0.5 };
/** The nearest corner of a roof is seen this far below its middle. */
const BELOW_EAVES = 2.4;
const [PADDING, RIM] = [0.17, 0.11];

/** The health of one action's target. */
export class Gauge {
  shown: { building: Building; box: Box2 } | null = null;
  private readonly offset = new Vector2();

  constructor(private readonly paint: string) {}

  /** Above whatever stands on the roof. Where the HUD or the monster is in the way, on the wall. */
  place(building: Building, view: BuildingView, screen: Screen, room: Room, seconds: number): void {
    if (building.id !== this.shown?.building.id) this.offset.set(0, 0);
    const { x, z, height, maxHealth } = building;
    const { em } = screen;
    const margin = 2 * (PADDING + RIM);
    const size = new Vector2((maxHealth - 1) * PIP.pitch + PIP.width, PIP.height)
      .addScalar(margin)
      .multiplyScalar(em);
    const atHeight = (y: number) => boxAt(screen.pixelOf(new Vector3(x, y, z)), size.x, size.y);
    const above = atHeight(view.top).translate(new Vector2(0, -size.y));
    const box = view.isCutAway ? atHeight(0) : room.isFree(above) ? above : atHeight(height - BELOW_EAVES);
    this.shown = { building, box: room.take(box, this.offset, seconds) };
  }

  draw(batch: Batch, em: number): void {
    if (!this.shown) return;
    const { building, box } = this.shown;
    const { x, y } = box.getCenter(new Vector2());
    rounded(batch, box, (PADDING + RIM) * em, ui.white);
    rounded(batch, box.clone().expandByScalar(-RIM * em), PADDING * em, ui.forest);
    spread(building.maxHealth, building.maxHealth * PIP.pitch * em).forEach((right, index) => {
      const pip = boxAt(new Vector2(x + right, y), PIP.width * em, PIP.height * em);
      batch.quad(cornersOf(pip), index < building.health ? this.paint : ui.inkSoft, 1);
    });
  }
}
