/** Arrows move the selection from Cell to Cell, and each Cell is spoken. */

import { type Cell, centre, neighbour, pairOf } from "./hex";
import type { MapView } from "./view";

const LONG_STEP = 5;

export interface Commands {
  open(cell: Cell): void;
  moved(cell: Cell): void;
  zoom(direction: 1 | -1): void;
  goHome(): void;
}

/** No Cell is due north or south, so those arrows zigzag, and two presses end straight above or below. */
export function stepFrom(cell: Cell, key: string): Cell | undefined {
  const isOddRow = pairOf(cell)[1] % 2 !== 0;
  const directions: Record<string, number> = {
    ArrowRight: 0,
    ArrowDown: isOddRow ? 2 : 1,
    ArrowLeft: 3,
    ArrowUp: isOddRow ? 4 : 5,
  };
  const direction = directions[key];
  return direction === undefined ? undefined : neighbour(cell, direction);
}

export function watchKeys(canvas: HTMLElement, view: MapView, commands: Commands): void {
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    let cell = view.selected ?? view.chart.home;
    if (key.startsWith("Arrow")) {
      for (let step = 0; step < (event.shiftKey ? LONG_STEP : 1); step++) {
        const next = stepFrom(cell, key);
        if (next !== undefined && view.chart.inWorld(next)) cell = next;
      }
      view.selected = cell;
      view.reveal(centre(cell));
      commands.moved(cell);
    } else if (key === "Enter" || key === " ") commands.open(cell);
    else if (key === "+" || key === "=") commands.zoom(1);
    else if (key === "-") commands.zoom(-1);
    else if (key === "Home") {
      view.selected = view.chart.home;
      commands.goHome();
      commands.moved(view.chart.home);
    } else return;
    event.preventDefault();
  });
}
