import { adoptAddress, restoreAddress } from "../address";

export interface Navigable {
  /** Takes one step back within the page, or tells that there is none to take. */
  stepBack(): boolean;
  /** The player has changed the address without a reload, as a new fragment does. */
  openAddress(): void;
}

/**
 * Gives the browser's Back to the page, and returns the function that reserves so many steps of it. Steps are
 * reserved as the player goes deeper, since browsers skip those that were added without a gesture. They are
 * never withdrawn, since in a frame that could move the host page: a Back that finds spare ones passes them on.
 */
export function followBackButton(page: Navigable): (steps: number) => void {
  let depth = depthHere() ?? 0;
  adoptAddress();

  addEventListener("popstate", () => {
    const reached = depthHere();
    const wentBack = reached !== null && reached < depth;
    depth = reached ?? 0;
    if (wentBack) {
      restoreAddress();
      if (!page.stepBack()) history.back();
    } else if (adoptAddress()) page.openAddress();
  });

  return (steps) => {
    try {
      if (depth < steps) history.replaceState({ depth }, "");
      for (; depth < steps; depth++) history.pushState({ depth: depth + 1 }, "");
    } catch {
      // A sandboxed frame may refuse, and leaves Back to its host.
    }
  };
}

function depthHere(): number | null {
  const depth: unknown = history.state?.depth;
  return typeof depth === "number" ? depth : null;
}
