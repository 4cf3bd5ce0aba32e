/** The server's time, which a game page states on its body, carried forward at the game's speed. */

/** Each bundle has its own copy of this module, so the anchor is kept on the page. */
function anchor(): number {
  const { dataset } = document.body;
  if (!dataset.anchor) {
    const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // The wall clock, unlike performance.now(), runs on while a phone sleeps.
    dataset.anchor = String(Date.now() - performance.now() + (loading?.responseStart ?? 0));
  }
  return Number(dataset.anchor);
}

export function gameSpeed(): number {
  return Number(document.body.dataset.speed ?? 1);
}

/** In seconds, with a fraction. */
export function gameNow(): number {
  return Number(document.body.dataset.now) + (Math.max(0, Date.now() - anchor()) / 1000) * gameSpeed();
}

/** Takes the time from a page that has just arrived. */
export function setClock(fresh: HTMLElement): void {
  const { now, speed } = fresh.dataset;
  Object.assign(document.body.dataset, { now, speed, anchor: String(Date.now()) });
}
