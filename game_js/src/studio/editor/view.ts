/** How the character is being looked at. None of it is saved or undone. */

import { reducedMotion } from "../../shared/ui/dom";
import { BLOW, data, IDLE } from "../data";
import type { Role, Span } from "../shapes";
import type { Work } from "./work";

export type Tab = "body" | "clips" | "parts" | "hand" | "joints";

export class View {
  tab: Tab = "body";
  /** The shipped clip that plays, unless a clip of the artist's files does. */
  role: Role = IDLE;
  /** That clip. Trimming it changes `role`'s choice at once, if it has one. */
  clip: { index: number; role: Role | null; trim: Span | null } | null = null;
  seconds = 0;
  isPlaying = !reducedMotion();
  isSlow = false;
  skeleton = false;
  paint: "weights" | "torn" | null = null;
  /** By label. */
  bone: string | null = null;
  /** The mesh that is pointed at, by name. */
  mesh: string | null = null;
  isMirrored = true;
}

/** What every part of the editor is given. */
export interface Session {
  work: Work;
  view: View;
  /** Changes the view, and draws. */
  look(change: Partial<View>): void;
}

/** The clip that plays, in its own seconds. */
export interface Playing {
  whole: Span;
  kept: Span;
  contact: number | null;
}

export function playing({ work, view }: Session): Playing {
  const clip = view.clip && work.source?.clips[view.clip.index];
  if (!view.clip || !clip) {
    const whole = [0, work.shipped?.figure.duration(view.role) ?? 1] as const;
    return { whole, kept: whole, contact: view.role === BLOW ? data.contact * whole[1] : null };
  }
  const { index, role, trim } = view.clip;
  const made = role && work.shipped?.roles[role].clip === index ? work.shipped.roles[role] : null;
  const contact = work.isSettled && !trim ? (made?.contact ?? null) : null;
  const stated = role && rangeIn(work.choices[role], clip.selector);
  return { whole: clip.span, kept: trim ?? stated ?? made?.cut ?? clip.span, contact };
}

export function selectorOf(selector: string, trim: Span | null): string {
  return trim ? `${selector}@${trim.map((time) => Number(time.toFixed(3))).join("-")}` : selector;
}

function rangeIn(choice: string | null, selector: string): Span | null {
  const range = choice?.startsWith(selector) && /^@([\d.]+)-([\d.]+)$/.exec(choice.slice(selector.length));
  return range ? [Number(range[1]), Number(range[2])] : null;
}
