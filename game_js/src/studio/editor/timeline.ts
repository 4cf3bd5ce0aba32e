/** Playing a clip, trimming it and giving it a role. */

import { clamp } from "../../shared/deterministic/clamp";
import { find, setText } from "../../shared/ui/dom";
import { data } from "../data";
import { onClick, setValue } from "../elements";
import type { Role, Span } from "../shapes";
import { t } from "../text";
import { titleOf } from "./clips-panel";
import { playing, type Session, selectorOf } from "./view";

/** In seconds. The pipeline refuses a range that is much shorter. */
const SHORTEST = 0.1;

export function timeline(session: Session): () => void {
  const root = find("#timeline");
  const slider = (id: string) => find<HTMLInputElement>(`#${id}`);
  const [playhead, handles] = [slider("playhead"), [slider("trim-start"), slider("trim-end")] as const];

  function assign(role: Role, gradual: boolean): void {
    const { view, work } = session;
    const clip = view.clip && work.source?.clips[view.clip.index];
    if (!view.clip || !clip) return;
    const trim = view.clip.trim ?? (view.clip.role && playing(session).kept);
    const isWhole = trim?.[0] === clip.span[0] && trim[1] === clip.span[1];
    const selector = selectorOf(clip.selector, isWhole && !gradual ? null : trim);
    Object.assign(view, { role, clip: { index: view.clip.index, role, trim: null } });
    work.edit({ [role]: selector }, gradual);
  }

  for (const [side, handle] of handles.entries()) {
    handle.addEventListener("input", () => {
      const [{ clip }, { whole, kept }] = [session.view, playing(session)];
      const trim: Span = side
        ? [kept[0], clamp(handle.valueAsNumber, Math.min(kept[0] + SHORTEST, whole[1]), whole[1])]
        : [clamp(handle.valueAsNumber, whole[0], Math.max(kept[1] - SHORTEST, whole[0])), kept[1]];
      session.look({ clip: clip && { ...clip, trim }, seconds: trim[side] ?? 0, isPlaying: false });
    });
    handle.addEventListener("change", () => session.view.clip?.role && assign(session.view.clip.role, true));
  }
  playhead.addEventListener("input", () =>
    session.look({ seconds: playhead.valueAsNumber, isPlaying: false }),
  );
  onClick("#play", () => session.look({ isPlaying: !session.view.isPlaying }));
  onClick("#slow", () => session.look({ isSlow: !session.view.isSlow }));
  onClick("#trim", () => {
    const { role } = session.view;
    const made = session.work.shipped?.roles[role];
    if (made?.clip == null) return;
    session.look({ tab: "clips", clip: { index: made.clip, role, trim: null }, seconds: made.cut?.[0] ?? 0 });
    handles[0].focus();
  });
  for (const role of data.roles) {
    onClick(`[data-role=${role}]`, () => session.look({ role, clip: null, seconds: 0 }));
    onClick(`[data-use=${role}]`, () => assign(role, false));
  }

  return () => {
    const { view, work } = session;
    const { whole, kept, contact } = playing(session);
    const clip = view.clip && work.source?.clips[view.clip.index];
    const made = work.shipped?.roles[view.role];
    const origin = work.source?.clips[made?.clip ?? -1];
    root.toggleAttribute("data-trimming", Boolean(clip));
    root.toggleAttribute("data-playing", view.isPlaying);
    find("#play").setAttribute("aria-label", t(view.isPlaying ? "timeline.pause" : "timeline.play"));
    find("#slow").setAttribute("aria-pressed", String(view.isSlow));
    for (const role of data.roles) {
      find(`[data-role=${role}]`).setAttribute("aria-pressed", String(!clip && role === view.role));
      find(`[data-use=${role}]`).setAttribute("aria-pressed", String(role === view.clip?.role));
    }
    const named = clip ?? origin;
    setText(find("#clip-title"), named ? titleOf(named) : made?.clip === null ? t("clips.supplied") : "");
    find("#trim").hidden = Boolean(clip) || !origin;
    // Steps are counted from `min`, so it lies on one.
    const [min, max] = [Math.floor(whole[0] * 100) / 100, Math.ceil(whole[1] * 100) / 100];
    const places = { start: kept[0], end: kept[1], contact: contact ?? 0 };
    for (const [name, time] of Object.entries(places))
      root.style.setProperty(`--${name}`, String((time - min) / (max - min)));
    for (const each of [playhead, ...handles]) Object.assign(each, { min, max });
    setValue(playhead, view.seconds);
    setValue(handles[0], kept[0]);
    setValue(handles[1], kept[1]);
    find("#contact").hidden = contact === null;
    setText(find("#now"), t("clips.seconds", { seconds: view.seconds.toFixed(2) }));
    setText(find("#range"), t("clips.seconds", { seconds: kept.map((time) => time.toFixed(2)).join("–") }));
  };
}
