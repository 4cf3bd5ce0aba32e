import { type Camera, OrthographicCamera, Raycaster, Vector2, Vector3 } from "three";
import { clamp } from "../../shared/deterministic/clamp";
import { find } from "../../shared/ui/dom";
import { shape } from "../elements";

const ZOOM_A_PIXEL = 0.0015;
const ZOOM_KEYS: Record<string, number> = { "+": -120, "=": -120, "-": 120 };

/** A bone's joint, as a dot that can be pointed at. */
export interface Dot {
  name: string;
  place: Vector3;
  parent?: Vector3 | undefined;
  /** Its CSS classes. */
  marks: string;
}

/** One picture on the stage, with a skeleton drawn over it. */
export class Pane {
  readonly root: HTMLElement;
  camera: Camera = new OrthographicCamera();
  zoom = 1;
  /** What the camera's target has been moved by. */
  readonly shift = new Vector3();
  private readonly lines = shape("path");
  private readonly dots = new Map<string, SVGElement>();
  private readonly overlay = shape("svg", { class: "skeleton" }, this.lines);

  /** Its dots take the focus if they can be moved with the keys. */
  constructor(
    name: string,
    private readonly hasHandles: boolean,
    onZoom: () => void,
  ) {
    this.root = find(`[data-pane=${name}]`);
    this.root.append(this.overlay);
    const zoomBy = (pixels: number, event: Event) => {
      event.preventDefault();
      const before = this.zoom;
      this.zoom = clamp(before * Math.exp(-pixels * ZOOM_A_PIXEL), 0.4, 6);
      if (hasHandles && event instanceof WheelEvent) {
        const offset = this.along(event, new Vector3()).sub(this.along(null, new Vector3()));
        this.shift.addScaledVector(offset, 1 - before / this.zoom);
      }
      onZoom();
    };
    this.root.addEventListener("wheel", (event) => zoomBy(event.deltaY, event), { passive: false });
    this.root.addEventListener("keydown", (event) => {
      const pixels = ZOOM_KEYS[event.key];
      if (pixels && !event.ctrlKey && !event.metaKey) zoomBy(pixels, event);
    });
  }

  reset(): void {
    this.zoom = 1;
    this.shift.set(0, 0, 0);
  }

  /** Null is the middle of the pane. */
  ray(pointer: MouseEvent | null): Raycaster {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const [x, y] = pointer
      ? [(pointer.clientX - left) / width, (pointer.clientY - top) / height]
      : [0.5, 0.5];
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(x * 2 - 1, 1 - y * 2), this.camera);
    return caster;
  }

  /** The point under the pointer that is as far from the camera as `place`. */
  along(pointer: MouseEvent | null, place: Vector3): Vector3 {
    return this.ray(pointer).ray.closestPointToPoint(place, new Vector3());
  }

  drawSkeleton(dots: Dot[]): void {
    const { clientWidth, clientHeight } = this.root;
    const onScreen = (place: Vector3) => {
      const { x, y } = place.clone().project(this.camera);
      return [((x + 1) * clientWidth) / 2, ((1 - y) * clientHeight) / 2]
        .map((pixels) => pixels.toFixed(1))
        .join(" ");
    };
    const path = dots.map(({ place, parent }) => (parent ? `M${onScreen(parent)}L${onScreen(place)}` : ""));
    this.lines.setAttribute("d", path.join(""));
    const names = new Set(dots.map(({ name }) => name));
    for (const [name, dot] of this.dots) {
      if (!names.has(name) && this.dots.delete(name)) dot.remove();
    }
    for (const { name, place, marks } of dots) {
      const dot = this.dots.get(name) ?? this.addDot(name);
      dot.setAttribute("transform", `translate(${onScreen(place)})`);
      dot.setAttribute("class", marks);
    }
  }

  private addDot(name: string): SVGElement {
    const handle = this.hasHandles && { tabindex: 0, role: "button", "aria-label": name };
    const dot = shape(
      "g",
      { "data-bone": name, ...handle },
      shape("circle"),
      shape("text", { y: -14 }, name),
    );
    this.dots.set(name, dot);
    this.overlay.append(dot);
    return dot;
  }
}

export function boneAt({ target }: Event): string | undefined {
  return (target as Element).closest<SVGElement>("[data-bone]")?.dataset.bone;
}

/** Follows one pointer from its press to its release. `end` is told whether it was dragged. */
export function follow(
  press: PointerEvent,
  move: (event: PointerEvent) => void,
  end: (wasDragged: boolean) => void,
): void {
  const following = new AbortController();
  let wasDragged = false;
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
      signal: following.signal,
    });
  listen("pointermove", (event) => {
    wasDragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 3;
    if (wasDragged) move(event);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    listen(type, () => {
      following.abort();
      end(wasDragged);
    });
  }
}
