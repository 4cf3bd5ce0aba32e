/** Where the map was looking, for as long as the tab is open. */

import { openStorage } from "../../shared/storage";
import type { Camera } from "./camera";
import type { Cell } from "./hex";

interface Saved {
  /** Another chief who signs in on this tab starts from their own. */
  home: number;
  x: number;
  y: number;
  scale: number;
}

const storage = openStorage<Saved>(
  {
    key: "bestia-map",
    format: 1,
    validate: ({ home, x, y, scale }) => ({
      home: Number(home),
      x: Number(x),
      y: Number(y),
      scale: Number(scale),
    }),
  },
  () => sessionStorage,
);

export function rememberView({ middle, scale }: Camera, home: Cell): void {
  storage.save({ home, ...middle, scale });
}

/** False if there is none to go back to. */
export function restoreView(camera: Camera, home: Cell): boolean {
  const saved = storage.load();
  if (saved.home !== home || !Object.values(saved).every(Number.isFinite)) return false;
  camera.place(saved, camera.middlePixel, saved.scale);
  return true;
}
