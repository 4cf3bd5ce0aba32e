/** What stands on the map as text and links: names, tracks, outings, and the way to Home and the Heart. */

import { clamp } from "../../shared/deterministic/clamp";
import type { Camera } from "./camera";
import { type Area, type Cell, cellOf, centre, type Point } from "./hex";
import { isWalking, positionOn, type Trip } from "./trip";

const EDGE_GAP = 8;
const SMALLEST_CELL_WITH_PINS = 20;
/** How far below a Home's centre its name stands, in Cell widths. */
const NAME_DROP = 0.36;

interface Mark {
  element: HTMLElement;
  /** A pin stands on its point, a name under it, and a pointer at the edge of the view if it is beyond. */
  kind: string;
  cell: Cell;
  trip: Trip | null;
  width: number;
  height: number;
}

export class Marks {
  private marks: Mark[] = [];

  constructor(
    private readonly layer: HTMLElement,
    private readonly camera: Camera,
  ) {}

  get trips(): Trip[] {
    return this.marks.flatMap(({ trip }) => trip ?? []);
  }

  /** After the server has written them. */
  read(): void {
    this.marks = [...this.layer.querySelectorAll<HTMLElement>("[data-mark]")].map((element) => ({
      element,
      kind: element.dataset.mark ?? "",
      cell: cellNamedBy(element),
      trip: JSON.parse(element.dataset.trip ?? "null"),
      width: element.offsetWidth,
      height: element.offsetHeight,
    }));
  }

  /** What the pins on a Cell say to a screen reader. */
  labelsOn(cell: Cell): string[] {
    const pins = this.marks.filter((mark) => mark.kind === "pin" && mark.cell === cell);
    return pins.flatMap(({ element }) => element.getAttribute("aria-label") ?? []);
  }

  pointOf(element: Element, now: number): Point | undefined {
    const mark = this.marks.find((each) => each.element === element);
    return mark && pointOf(mark, now);
  }

  /** `clear` is the part of the screen that nothing covers. */
  place(now: number, clear: Area): void {
    const { camera } = this;
    const screen = { left: 0, top: 0, right: camera.width, bottom: camera.height };
    const taken: Area[] = [];
    this.layer.classList.toggle("is-far", camera.scale < SMALLEST_CELL_WITH_PINS);
    for (const mark of this.marks) {
      const { element, kind, trip, width, height } = mark;
      let pixel = camera.pixelOf(pointOf(mark, now));
      let isShown = true;
      if (kind === "pointer") {
        const edge = towards(inset(clear, width / 2 + EDGE_GAP, height / 2 + EDGE_GAP), pixel);
        element.classList.toggle("is-beyond", edge !== pixel);
        element.style.setProperty("--bearing", `${Math.atan2(pixel.y - edge.y, pixel.x - edge.x)}rad`);
        pixel = edge;
      } else if (kind === "name") {
        pixel.y += NAME_DROP * camera.scale + height / 2;
        const box = boxAt(pixel, mark);
        isShown = overlap(box, screen) && !taken.some((other) => overlap(box, other));
        if (isShown) taken.push(box);
      } else {
        pixel.y -= height / 2;
        isShown = overlap(boxAt(pixel, mark), screen);
        element.classList.toggle("is-walking", trip !== null && isWalking(trip, now));
      }
      element.classList.toggle("is-shown", isShown);
      // One that is out of sight waits in the corner, so that tabbing to it scrolls nothing.
      const { left, top } = isShown ? boxAt(pixel, mark) : screen;
      element.style.transform = `translate(${left.toFixed(1)}px, ${top.toFixed(1)}px)`;
    }
  }
}

export function cellNamedBy({ dataset }: HTMLElement): Cell {
  return cellOf([Number(dataset.q), Number(dataset.r)]);
}

/** The point itself if it is in the area, or else where the line to it from the area's middle leaves. */
export function towards({ left, top, right, bottom }: Area, point: Point): Point {
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const [x, y] = [point.x - middle.x, point.y - middle.y];
  const beyond = Math.max(
    Math.abs(x) / Math.max(1, right - middle.x),
    Math.abs(y) / Math.max(1, bottom - middle.y),
  );
  return beyond <= 1 ? point : { x: middle.x + x / beyond, y: middle.y + y / beyond };
}

export function inset({ left, top, right, bottom }: Area, across: number, down: number): Area {
  const [x, y] = [clamp(across, 0, (right - left) / 2), clamp(down, 0, (bottom - top) / 2)];
  return { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
}

function pointOf({ trip, cell }: Mark, now: number): Point {
  return trip ? positionOn(trip, now) : centre(cell);
}

function boxAt({ x, y }: Point, { width, height }: Mark): Area {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

function overlap(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
