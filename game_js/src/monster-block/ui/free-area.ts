import { findAll } from "../../shared/ui/dom";
import type { Area } from "../render/types";

interface Camera {
  setFreeArea(free: Area): void;
  setCovered(areas: readonly Area[]): void;
}

/** Tells the camera what the home or the result leaves free, and what the round's HUD covers. Returns the measuring. */
export function watchFreeArea(camera: Camera): () => void {
  const [free, covering] = [findAll(".free-area"), findAll("[data-covers]")];
  const measure = () => {
    for (const area of areasOf(free)) camera.setFreeArea(area);
    camera.setCovered(areasOf(covering));
  };
  const observer = new ResizeObserver(measure);
  for (const element of [...free, ...covering, document.body]) observer.observe(element);
  return measure;
}

function areasOf(elements: HTMLElement[]): Area[] {
  return elements
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, height }) => width && height)
    .map(({ x, y, width, height }) => ({ x, y, width, height }));
}
