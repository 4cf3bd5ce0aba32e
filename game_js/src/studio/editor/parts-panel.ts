/** The meshes that ship, and the bone that holds a car. */

import { find } from "../../shared/ui/dom";
import { element, redraw, setOptions } from "../elements";
import { t } from "../text";
import { withMeshes } from "./changes";
import type { Session } from "./view";

export function partsPanel(session: Session): () => void {
  const hand = find<HTMLSelectElement>("#hand");
  hand.addEventListener("change", () => session.work.edit({ hand: hand.value }));

  function row({ name, ships }: { name: string; ships: boolean }): HTMLElement {
    const point = (mesh: string | null) => () => session.view.mesh !== mesh && session.look({ mesh });
    const box = element("input", {
      type: "checkbox",
      checked: ships,
      "data-key": name,
      change: () => session.work.edit(withMeshes(session.work.choices, [name], !ships)),
    });
    const text = [element("b", {}, name), !ships && element("small", {}, t("parts.left_out"))];
    const label = element(
      "label",
      { pointerenter: point(name), pointerleave: point(null) },
      box,
      element("span", {}, ...text),
    );
    return element("li", {}, label);
  }

  return () => {
    const { source, shipped, choices } = session.work;
    const meshes = (source?.meshes ?? []).map(({ name, node }) => ({
      name,
      ships: !choices.hide?.includes(name) && (node !== null || Boolean(choices.keep?.includes(name))),
    }));
    redraw(find("#meshes"), [meshes, choices.hide, choices.keep], () => meshes.map(row));
    const held = choices.hand ?? shipped?.hand ?? "";
    const bones = new Set([...(source?.bones.map(({ label }) => label) ?? []), held]);
    setOptions(
      hand,
      [...bones].map((label) => [label, label]),
      held,
    );
  };
}
