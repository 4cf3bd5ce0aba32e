import { findAll } from "../../shared/ui/dom";
import type { Area } from "../render/types";

/** Reports the part of the screen that the home or the result leaves free, whenever it changes. */
export function watchFreeArea(frame: (free: Area) => void): () => void {
  const areas = findAll(".free-area");
  const measure = () => {
    for (const area of areas) {
      const { x, y, width, height } = area.getBoundingClientRect();
      if (width && height) frame({ x, y, width, height });
    }
  };
  const observer = new ResizeObserver(measure);
  for (const area of areas) observer.observe(area);
  return measure;
}
