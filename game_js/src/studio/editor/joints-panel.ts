/** The joints that were moved, or the offer to rig a character here. */

import { find } from "../../shared/ui/dom";
import { element, iconButton, onClick, redraw } from "../elements";
import { t } from "../text";
import { movedJoints, twinOf, withoutJoints } from "./joints";
import type { Session } from "./view";

export function jointsPanel(session: Session): () => void {
  const mirror = find<HTMLInputElement>("#mirror");
  mirror.addEventListener("change", () => session.look({ isMirrored: mirror.checked }));
  onClick("#reset-joints", () => session.work.edit({ joints: null }));
  // Its clips belong to the rig that is being replaced.
  onClick("#rig", () => session.work.edit({ rig: true, idle: null, run: null, claw: null, hand: null }));
  onClick("#unrig", () => session.work.edit({ rig: null, hand: null }));

  return () => {
    const { work, view } = session;
    const rig = work.source?.rig;
    const moved = rig ? movedJoints(rig, work.choices.joints) : [];
    const reset = (name: string) => () => {
      const twin = rig && session.view.isMirrored ? twinOf(rig, name) : undefined;
      session.work.edit({ joints: withoutJoints(session.work.choices.joints, [name, twin]) });
    };
    mirror.checked = view.isMirrored;
    find("#own-rig").hidden = !work.shipped || work.shipped.isRiggedHere;
    find("#our-rig").hidden = !work.shipped?.isRiggedHere;
    find("#unrig").hidden = !work.choices.rig;
    find("#moved").hidden = moved.length === 0;
    redraw(find("#moved ul"), [moved, work.source?.key], () =>
      moved.map((name) =>
        element(
          "li",
          {},
          element("span", {}, element("b", {}, name)),
          iconButton("undo", t("joints.reset", { name }), { "data-key": name, click: reset(name) }),
        ),
      ),
    );
  };
}
