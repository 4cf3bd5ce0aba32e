/** The switches above the stage: the skeleton, a bone's weights, and torn skin. */

import { find } from "../../shared/ui/dom";
import { onClick, setOptions } from "../elements";
import type { Session } from "./view";

export function toggles(session: Session): () => void {
  const bone = find<HTMLSelectElement>("#bone");
  bone.addEventListener("change", () => session.look({ bone: bone.value }));
  onClick("#show-skeleton", () => session.look({ skeleton: !session.view.skeleton }));
  for (const paint of ["weights", "torn"] as const) {
    onClick(`#show-${paint}`, () => session.look({ paint: session.view.paint === paint ? null : paint }));
  }

  return () => {
    const { view, work } = session;
    const labels = work.source?.bones.map(({ label }) => label) ?? [];
    if (view.paint === "weights" && !labels.includes(view.bone ?? "")) view.bone = work.shipped?.hand ?? null;
    const states = {
      skeleton: view.skeleton,
      weights: view.paint === "weights",
      torn: view.paint === "torn",
    };
    for (const [name, isOn] of Object.entries(states))
      find(`#show-${name}`).setAttribute("aria-pressed", String(isOn));
    bone.hidden = !states.weights;
    find("#torn-share").hidden = !states.torn;
    setOptions(
      bone,
      labels.map((label) => [label, label]),
      view.bone ?? "",
    );
  };
}
