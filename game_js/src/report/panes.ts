/** The report's pictures of the monster: a clip in each pane, and a plan. */

import { Vector3 } from "three";
import { Figure } from "../shared/viewer/figure";
import type { Orbit } from "../shared/viewer/orbit";
import { cameraFor, type Framing, Viewer } from "../shared/viewer/viewer";
import type { ReportData } from "./data";
import { buildScenery, sceneryReach } from "./scenery";

const PLAN_PIXELS = 512;
/** How much of the building stays in frame, in game units. */
const BUILDING_SHOWN = 1.9;

export interface View extends Orbit {
  /** How long the clip has played. */
  seconds: number;
  /** While it is set, the clip is held at this share of its length. */
  phase: number | null;
}

export interface Panes {
  draw(view: View): void;
  /** The start of the first pane's clip from above, facing up, filling the square around its turning circle. */
  plan(): string;
}

/** Each pane names its clip in `data-clip`. */
export async function openPanes(
  canvas: HTMLCanvasElement,
  panes: HTMLElement[],
  data: ReportData,
  glb: ArrayBuffer,
): Promise<Panes> {
  const viewer = new Viewer(canvas, data.colours, 2 * sceneryReach(data));
  const figure = await Figure.open(glb);
  const { root, turntable, props, radius } = buildScenery(data, figure.root);
  viewer.scene.add(root);

  return {
    draw(view) {
      turntable.rotation.y = view.turn;
      viewer.drawPanes(panes, (pane, aspect) => {
        const clip = pane.dataset.clip ?? "";
        const duration = figure.duration(clip);
        figure.pose(clip, view.phase === null ? view.seconds % duration : view.phase * duration);
        return cameraFor(framingOf(data, radius, view.tilt, aspect), aspect);
      });
    },
    plan() {
      for (const prop of props) prop.visible = false;
      turntable.rotation.y = Math.PI;
      figure.pose(panes[0]?.dataset.clip ?? "", 0);
      const fromAbove = { target: new Vector3(), tilt: Math.PI / 2, height: data.circle.radius * 2 };
      const picture = viewer.picture(PLAN_PIXELS, fromAbove);
      for (const prop of props) prop.visible = true;
      return picture;
    },
  };
}

function framingOf(data: ReportData, turntableRadius: number, tilt: number, aspect: number): Framing {
  const tallest = Math.max(data.height * 1.15, data.building.floors * data.building.floorHeight + 0.8);
  const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
  const below = turntableRadius * sin + 0.7;
  const above = Math.max(tallest * cos + data.circle.radius * sin * 0.5, below);
  const height = Math.max(above + below, (turntableRadius * 2 + BUILDING_SHOWN + 0.4) / aspect);
  const middle = (above - below) / 2;
  return { target: new Vector3(0.2 - BUILDING_SHOWN / 2, middle * cos, -middle * sin), tilt, height };
}
