/** Undo and redo. */

import type { Choices, History } from "../shapes";

const MOST_STEPS = 200;
/** With another of these, the mesh is rigged afresh, and joints that were moved may belong to no bone. */
const RIGGED_BY = ["plan", "up", "rig", "body"] as const;

export function current({ steps, position }: History): Choices {
  return steps[position] as Choices;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * With `merge`, the change takes the last one's place, as each key press on a slider should.
 * `found` has what the pipeline made of the choices that were left to it.
 */
export function withChange(
  history: History,
  change: Partial<Choices>,
  merge = false,
  found: Partial<Pick<Choices, "facing" | "plan" | "body">> = {},
): History {
  const before = current(history);
  const after = { ...before, ...change };
  if (isSame(before, after)) return history;
  const isRiggedAfresh =
    RIGGED_BY.some(
      (key) => before[key] !== after[key] && after[key] !== (before[key] ?? { ...before, ...found }[key]),
    ) ||
    (before.facing !== after.facing && turnsFar(before.facing ?? found.facing ?? null, after.facing));
  if (isRiggedAfresh) after.joints = null;
  const steps = [...history.steps.slice(0, Math.max(1, history.position + (merge ? 0 : 1))), after];
  // The first step stays: it is what was saved.
  if (steps.length > MOST_STEPS) steps.splice(1, 1);
  return { ...history, steps, position: steps.length - 1 };
}

export function stepped(history: History, by: 1 | -1): History {
  const position = history.position + by;
  return position in history.steps ? { ...history, position } : history;
}

/** Left and right may have changed sides. */
function turnsFar(from: number | null, to: number | null): boolean {
  if (from === null || to === null) return true;
  return Math.cos(((from - to) * Math.PI) / 180) < Math.SQRT1_2;
}
