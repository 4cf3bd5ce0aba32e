/** What stands on the map as text and links: names, tracks, outings, and the way to Home and the Heart. */

import { clamp } from "../../shared/deterministic/clamp";
import type { Camera } from "./camera";
import { type Area, type Cell, cellOf, centre, type Point } from "./hex";
import { isWalking, positionOn, type Trip } from "./trip";

const EDGE_GAP = 8;
const PIN_GAP = 32;
const SHORTEST_VIEW_WITH_POINTERS = 230;
const SMALLEST_CELL_WITH_PINS = 20;
/** How far below a Home's centre its name stands, in Cell widths. */
const NAME_DROP = 0.22;

/** A pin stands on its point, a name under it, and a pointer at the edge of the view if it is beyond. */
type Kind = "name" | "pin" | "pointer";

interface Mark {
  element: HTMLElement;
  kind: Kind;
  cell: Cell;
  trip: Trip | null;
  width: number;
  height: number;
}

export class Marks {
  /** Where the map's buttons stand, which no pointer may go under. */
  buttons: Area = { left: 0, top: 0, right: 0, bottom: 0 };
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
    // A pointer is measured with its arrow.
    for (const each of this.layer.querySelectorAll("[data-mark=pointer]")) each.classList.add("is-beyond");
    this.marks = [...this.layer.querySelectorAll<HTMLElement>("[data-mark]")].map((element) => ({
      element,
      kind: element.dataset.mark as Kind,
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
    const placed: Record<Kind, Area[]> = { name: [], pin: [], pointer: [this.buttons] };
    const outings: Area[] = [];
    this.layer.classList.toggle("is-far", this.isFar);
    for (const mark of this.marks) {
      const pixel = camera.pixelOf(pointOf(mark, now));
      const others = mark.trip ? outings : placed[mark.kind];
      let box: Area | null;
      if (mark.kind === "name") box = this.nameBox(mark, pixel, others);
      else if (mark.kind === "pin") box = this.pinBox(mark, pixel, others, now);
      else box = this.pointerBox(mark, pixel, others, clear);
      if (box && overlap(box, screen)) others.push(box);
      else box = null;
      mark.element.classList.toggle("is-shown", box !== null);
      // One that is out of sight waits in the corner, so that tabbing to it scrolls nothing.
      const { left, top } = box ?? screen;
      mark.element.style.transform = `translate(${left.toFixed(1)}px, ${top.toFixed(1)}px)`;
    }
  }

  private get isFar(): boolean {
    return this.camera.scale < SMALLEST_CELL_WITH_PINS;
  }

  private nameBox(mark: Mark, { x, y }: Point, others: Area[]): Area | null {
    const box = boxAt({ x, y: y + NAME_DROP * this.camera.scale + mark.height / 2 }, mark);
    return others.some((other) => overlap(box, other)) ? null : box;
  }

  /** Pins that meet stand side by side, and only the first keeps its countdown. */
  private pinBox(mark: Mark, pixel: Point, others: Area[], now: number): Area {
    const gap = this.isFar ? PIN_GAP / 3 : PIN_GAP;
    // Tracks lie flat on their Cell, where they hide less of a Home behind them.
    const y = pixel.y - (mark.trip ? mark.height / 2 : 0);
    let { x } = pixel;
    let isCrowded = false;
    for (const { left, top, right, bottom } of others) {
      const apart = Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2);
      if (apart < gap) x += gap - apart;
      isCrowded ||= apart < 2 * PIN_GAP;
    }
    mark.element.classList.toggle("is-crowded", isCrowded);
    mark.element.classList.toggle("is-walking", mark.trip !== null && isWalking(mark.trip, now));
    return boxAt({ x, y }, mark);
  }

  private pointerBox(mark: Mark, pixel: Point, others: Area[], clear: Area): Area | null {
    const { element, width, height } = mark;
    const edge = towards(inset(clear, width / 2 + EDGE_GAP, height / 2 + EDGE_GAP), pixel);
    const isBeyond = towards(clear, pixel) !== pixel;
    element.classList.toggle("is-beyond", isBeyond);
    element.style.setProperty("--bearing", `${Math.atan2(pixel.y - edge.y, pixel.x - edge.x)}rad`);
    // Close up, or in the strip that a sheet leaves, it would only hide Cells.
    if (isBeyond ? clear.bottom < SHORTEST_VIEW_WITH_POINTERS : !this.isFar) return null;
    const other = others.find((each) => overlap(each, boxAt(edge, mark)));
    if (!other) return boxAt(edge, mark);
    const clearance = height / 2 + EDGE_GAP;
    const y = other.top + other.bottom < clear.bottom ? other.bottom + clearance : other.top - clearance;
    return boxAt({ x: edge.x, y }, mark);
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
