/** The pictures of the character: in its street, and from the front and the side while joints are moved. */

import { type Camera, Vector3 } from "three";
import { find, findAll } from "../../shared/ui/dom";
import type { Figure } from "../../shared/viewer/figure";
import { listenToDrags, type Orbit } from "../../shared/viewer/orbit";
import { cameraFor, type Framing, Viewer } from "../../shared/viewer/viewer";
import { data, IDLE } from "../data";
import { playing, type Session } from "../editor/view";
import { load } from "../editor/work";
import { runJob } from "../server";
import { JointHandles } from "./joint-handles";
import { type Dot, Pane } from "./pane";
import { listenToPointing } from "./pointing";
import { STREET_REACH, Street } from "./street";
import { type Showing, Subject } from "./subject";

const ANGLES: Record<string, Orbit> = {
  street: { turn: -0.52, tilt: 0.34 },
  front: { turn: 0, tilt: 0.1 },
  side: { turn: -Math.PI / 2, tilt: 0.1 },
  top: { turn: 0, tilt: Math.PI / 2 },
};
const FIELD_OF_VIEW = 20;
const LONGEST_FRAME = 0.1;
const SLOW = 0.25;

export class Stage {
  private readonly canvas = find<HTMLCanvasElement>("#stage canvas");
  private readonly viewer = new Viewer(this.canvas, data.scenery.colours, STREET_REACH * 2);
  private readonly street = new Street();
  private readonly subject: Subject;
  private readonly handles: JointHandles;
  private readonly orbit: Orbit = { turn: 0, tilt: 0 };
  private readonly main = new Pane("main", false, () => this.invalidate());
  private readonly front = new Pane("front", true, () => this.invalidate());
  private readonly side = new Pane("side", true, () => this.invalidate());
  private reference: Figure | null = null;
  private hasAskedForReference = false;
  private isStale = true;
  private lastFrame = 0;

  /** Throws where there is no WebGL. */
  constructor(
    private readonly session: Session,
    private readonly onTick: () => void,
  ) {
    this.subject = new Subject(session);
    this.handles = new JointHandles(session, this.subject);
    this.viewer.scene.add(this.street, this.subject, this.subject.car);
    listenToPointing(this.main, this.subject, session);
    listenToDrags(this.main.root, this.orbit, () => this.invalidate());
    for (const pane of [this.front, this.side]) this.handles.listen(pane, () => this.invalidate());
    for (const button of findAll("[data-angle]"))
      button.addEventListener("click", () => this.reset(button.dataset.angle));
    new ResizeObserver(() => this.invalidate()).observe(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => this.invalidate());
    requestAnimationFrame(this.frame);
  }

  reset(angle = "street"): void {
    Object.assign(this.orbit, ANGLES[angle]);
    for (const pane of [this.main, this.front, this.side]) pane.reset();
    this.invalidate();
  }

  invalidate(): void {
    this.isStale = true;
  }

  /** A still or hidden stage draws nothing. */
  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const seconds = Math.min((now - this.lastFrame) / 1000, LONGEST_FRAME);
    this.lastFrame = now;
    if (this.canvas.clientWidth === 0 || find<HTMLDialogElement>("#trial").open) return;
    const { view, work } = this.session;
    const isMoving = view.isPlaying && work.shipped !== null && view.tab !== "parts";
    if (isMoving) {
      const [start, end] = playing(this.session).kept;
      const time = view.seconds + seconds * (view.isSlow ? SLOW : 1);
      view.seconds = time < start ? start : start + ((time - start) % (end - start));
      this.onTick();
    }
    if (isMoving || this.isStale) this.draw();
  };

  private draw(): void {
    const { subject, main, front, side } = this;
    if (this.isStale) subject.update();
    this.isStale = false;
    const { showing, resting } = subject;
    if (this.session.work.source) this.fetchReference();
    const isJointing = front.root.clientWidth > 0;
    this.street.visible = !isJointing;
    // The main pane comes last, so that a pointer finds the scene as that shows it.
    this.viewer.drawPanes([front.root, side.root, main.root], (root, aspect) => {
      if (root === main.root) return this.prepareMain(showing, aspect, isJointing);
      return this.prepareFlat(root === front.root ? front : side, resting, aspect);
    });
  }

  private prepareMain(showing: Showing | null, aspect: number, isAlone: boolean): Camera {
    const { main, subject, orbit } = this;
    const { view, work } = this.session;
    if (showing) subject.pose(showing, view.seconds, !isAlone);
    this.reference?.pose(IDLE, 0);
    this.street.clearView(-orbit.turn, orbit.tilt);
    const [height, across] = [work.shipped?.height ?? 5, (work.shipped?.circle.radius ?? 2.5) * 2];
    const isClose = isAlone || view.tab !== "body";
    const size = isClose
      ? Math.max(height * 1.5, across * 1.1, (across * 1.15) / aspect)
      : Math.max(11.4, height * 1.7, 14.6 / aspect);
    const framing: Framing = {
      target: new Vector3(0, isClose ? height * 0.44 : Math.max(2.3, height * 0.42), 0),
      yaw: -orbit.turn,
      tilt: orbit.tilt,
      height: size / main.zoom,
      fieldOfView: FIELD_OF_VIEW,
    };
    main.camera = cameraFor(framing, aspect);
    const hasSkeleton = view.skeleton || view.tab === "hand" || (view.paint === "weights" && !isAlone);
    main.drawSkeleton(showing && hasSkeleton ? this.bonesOf(showing.figure) : []);
    return main.camera;
  }

  private prepareFlat(pane: Pane, resting: Showing | null, aspect: number): Camera {
    if (!resting) return pane.camera;
    this.subject.pose(resting, 0, false);
    const bounds = this.subject.boundsOf(resting.figure);
    const size = bounds.getSize(new Vector3());
    // The two share one scale, so each gets the width that its view needs.
    const [wide, deep] = [Math.max(size.x, size.y * 0.45), Math.max(size.z, size.y * 0.45)];
    const shares = `${(wide / (wide + deep)).toFixed(2)}`;
    if (find("#stage").style.getPropertyValue("--front") !== shares) {
      find("#stage").style.setProperty("--front", shares);
      this.invalidate();
    }
    const height = Math.max(size.y * 1.3, ((pane === this.front ? wide : deep) * 1.14) / aspect) / pane.zoom;
    const target = bounds.getCenter(new Vector3()).add(pane.shift);
    pane.camera = cameraFor({ target, tilt: 0, yaw: pane === this.front ? 0 : Math.PI / 2, height }, aspect);
    pane.drawSkeleton(this.handles.dots(pane));
    return pane.camera;
  }

  private bonesOf(figure: Figure): Dot[] {
    const { work, view } = this.session;
    const bones = work.source?.bones ?? [];
    const chosen = view.tab === "hand" ? (work.choices.hand ?? work.shipped?.hand) : view.bone;
    const places = new Map(
      bones.map((bone) => [bone.node, this.subject.nodeOf(figure, bone)?.getWorldPosition(new Vector3())]),
    );
    return bones.flatMap(({ node, label, parent }) => {
      const place = places.get(node);
      return place
        ? { name: label, place, parent: places.get(parent ?? -1), marks: label === chosen ? "chosen" : "" }
        : [];
    });
  }

  /** Once the character itself is there: it is only for scale, and the stage does without it if need be. */
  private async fetchReference(): Promise<void> {
    if (this.hasAskedForReference) return;
    this.hasAskedForReference = true;
    try {
      this.reference = await load((await runJob("reference", {})).model);
    } catch (error) {
      console.warn("The monster for scale did not load.", error);
      return;
    }
    this.street.place(this.reference.root);
    find("#stage").toggleAttribute("data-complete", true);
    this.invalidate();
  }
}
