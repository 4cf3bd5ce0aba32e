/** What a pointer does in the main pane besides orbiting: it turns the monster, and picks meshes and bones. */

import { MathUtils, Plane, SkinnedMesh, Vector3 } from "three";
import { ARROW_LENGTH } from "../../shared/viewer/markings";
import { degrees, facingOf, withMeshes } from "../editor/changes";
import type { Session } from "../editor/view";
import { boneAt, follow, type Pane } from "./pane";
import type { Subject } from "./subject";

const GROUND = new Plane(new Vector3(0, 1, 0));
/** In degrees: nearly every export faces along an axis. */
const SNAP = 7;
const RING_REACH = 0.55;

export function listenToPointing(pane: Pane, subject: Subject, session: Session): void {
  const onGround = (event: PointerEvent) => pane.ray(event).ray.intersectPlane(GROUND, new Vector3());
  const bearing = (point: Vector3) => MathUtils.radToDeg(Math.atan2(point.x, point.z));

  function isOnRing(event: PointerEvent): boolean {
    const [{ shipped }, point] = [session.work, onGround(event)];
    if (session.view.tab !== "body" || !shipped || !point || boneAt(event)) return false;
    const beyond = point.length() - shipped.circle.radius * subject.scale.x;
    const isOnArrow = beyond > 0 && beyond < ARROW_LENGTH * 1.3 && Math.abs(bearing(point)) < 15;
    return isOnArrow || Math.abs(beyond) < RING_REACH;
  }

  function meshAt(event: PointerEvent): string | null {
    if (session.view.tab !== "parts") return null;
    const caster = pane.ray(event);
    const hits = (session.work.source?.meshes ?? []).flatMap(({ name, node }) =>
      subject.partsOf(node).flatMap((mesh) => {
        if (mesh instanceof SkinnedMesh) mesh.computeBoundingSphere();
        return caster.intersectObject(mesh, false).map(({ distance }) => ({ name, distance }));
      }),
    );
    return hits.sort((one, other) => one.distance - other.distance)[0]?.name ?? null;
  }

  function turn(press: PointerEvent): void {
    const { work } = session;
    const [from, first] = [bearing(onGround(press) ?? new Vector3()), facingOf(work)];
    const move = (event: PointerEvent) => {
      const point = onGround(event);
      if (!point) return;
      const facing = Math.round(first + from - bearing(point));
      const axis = Math.round(facing / 90) * 90;
      work.preview({ facing: degrees(Math.abs(facing - axis) < SNAP ? axis : facing) });
    };
    follow(press, move, (wasDragged) => wasDragged && work.edit({ facing: work.choices.facing }));
  }

  function pick(press: PointerEvent): void {
    const [{ work, view }, bone, mesh] = [session, boneAt(press), meshAt(press)];
    if (bone && view.tab === "hand") work.edit({ hand: bone });
    else if (bone) session.look({ bone });
    else if (mesh) {
      view.mesh = null;
      work.edit(withMeshes(work.choices, [mesh], false));
    }
  }

  // Heard before the orbit is, which a turn keeps from starting.
  pane.root.addEventListener("pointerdown", (press) => {
    if (press.button !== 0) return;
    if (!isOnRing(press)) {
      follow(
        press,
        () => {},
        (wasDragged) => wasDragged || pick(press),
      );
      return;
    }
    press.stopImmediatePropagation();
    turn(press);
  });
  pane.root.addEventListener("pointermove", (event) => {
    if (event.buttons) return;
    const mesh = meshAt(event);
    pane.root.dataset.over = mesh ? "mesh" : isOnRing(event) ? "ring" : "";
    if (mesh !== session.view.mesh) session.look({ mesh });
  });
  pane.root.addEventListener("pointerleave", () => session.view.mesh && session.look({ mesh: null }));
}
