import { findAll } from "../../shared/ui/dom";
import type { Area } from "../render/types";

/** Reports the part of the screen that the home or the result leaves free, whenever it changes. */
export function watchSpotlight(frame: (free: Area) => void): () => void {
  const spotlights = findAll(".spotlight");
  const measure = () => {
    for (const spotlight of spotlights) {
      const { x, y, width, height } = spotlight.getBoundingClientRect();
      if (width && height) frame({ x, y, width, height });
    }
  };
  const observer = new ResizeObserver(measure);
  for (const spotlight of spotlights) observer.observe(spotlight);
  return measure;
}
