/** Dragging joints in the front and side panes, or moving them with the arrow keys. */

import { Matrix4, Vector3 } from "three";
import { movedJoints, placeOf, sizeOf, twinOf, withJoint } from "../editor/joints";
import type { Session } from "../editor/view";
import { boneAt, type Dot, follow, type Pane } from "./pane";
import type { Subject } from "./subject";

/** Of the rig's size. With Shift, five times as far. */
const KEY_STEP = 0.005;
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class JointHandles {
  /** From the source's own space to the scene's, as it was last drawn. */
  private readonly toScene = new Matrix4();

  constructor(
    private readonly session: Session,
    private readonly subject: Subject,
  ) {}

  /** Ask while the source is posed at rest. Those nearest to the camera come last, and so lie on top. */
  dots(pane: Pane): Dot[] {
    const { work, view } = this.session;
    const [rig, top] = [work.source?.rig, work.source?.rig?.joints[0]];
    if (!work.source || !rig || !top) return [];
    const above = this.subject.nodeOf(work.source.figure, {
      node: top.node,
      label: top.name,
      parent: null,
    })?.parent;
    if (above) this.toScene.copy(above.matrixWorld);
    const { joints } = work.choices;
    const [moved, twin] = [movedJoints(rig, joints), view.isMirrored && twinOf(rig, view.bone ?? "")];
    const at = (name: string) => placeOf(rig, joints, name).applyMatrix4(this.toScene);
    const dots = rig.joints.map(({ name, parent }) => {
      const marks = { chosen: name === view.bone, twin: name === twin, moved: moved.includes(name) };
      const classes = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? mark : []));
      return { name, place: at(name), parent: parent ? at(parent) : undefined, marks: classes.join(" ") };
    });
    const depth = ({ place }: Dot) => place.distanceTo(pane.camera.position);
    return dots.sort((one, other) => depth(other) - depth(one));
  }

  listen(pane: Pane, onPan: () => void): void {
    pane.root.addEventListener("pointerdown", (press) => {
      const name = boneAt(press);
      if (press.button === 0 && name) this.drag(pane, name, press);
      else {
        const held = pane.along(press, new Vector3());
        const pan = (event: PointerEvent) => {
          const offset = held.clone().sub(pane.along(event, held));
          pane.shift.add(offset);
          pane.camera.position.add(offset);
          pane.camera.updateMatrixWorld();
          onPan();
        };
        follow(press, pan, () => {});
      }
    });
    pane.root.addEventListener("focusin", (event) => {
      const bone = boneAt(event);
      if (bone) this.session.look({ bone });
    });
    pane.root.addEventListener("keydown", (event) => {
      const [name, way, { work }] = [boneAt(event), KEYS[event.key], this.session];
      if (!name || !way || !work.source?.rig) return;
      event.preventDefault();
      const step =
        sizeOf(work.source.rig) * this.toScene.getMaxScaleOnAxis() * KEY_STEP * (event.shiftKey ? 5 : 1);
      const move = new Vector3(...way, 0).applyQuaternion(pane.camera.quaternion).multiplyScalar(step);
      work.edit({ joints: this.mover(name)(move) }, true);
    });
  }

  private drag(pane: Pane, name: string, press: PointerEvent): void {
    const { work } = this.session;
    const [moved, held] = [this.mover(name), pane.along(press, new Vector3())];
    this.session.look({ bone: name });
    follow(
      press,
      (event) => work.preview({ joints: moved(pane.along(event, held).sub(held)) }),
      (wasDragged) => wasDragged && work.edit({ joints: work.choices.joints }),
    );
  }

  /** Gives the joints as they would be after a move from here, in the scene's space. */
  private mover(name: string) {
    const { work, view } = this.session;
    const [rig, { joints }, toScene] = [work.source?.rig, work.choices, this.toScene.clone()];
    return (move: Vector3) => {
      if (!rig) return joints;
      const to = placeOf(rig, joints, name)
        .applyMatrix4(toScene)
        .add(move)
        .applyMatrix4(toScene.clone().invert());
      return withJoint(rig, joints, name, to, view.isMirrored);
    };
  }
}
