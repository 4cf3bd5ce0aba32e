/** The canvas, drawn only when something on it has changed. */

import type { Context2D } from "../../shared/canvas";
import { clamp } from "../../shared/deterministic/clamp";
import { gameNow } from "../clock";
import { Camera } from "./camera";
import type { Chart } from "./chart";
import { Chunks } from "./chunks";
import { type Area, type Cell, type Point, ROW_HEIGHT } from "./hex";
import { inset, Marks } from "./marks";
import { colour } from "./paint/brush";
import { paintChunk } from "./paint/chunk";
import { paintHover, paintRoutes, paintSelection } from "./paint/overlay";
import { Scenery } from "./paint/scenery";

/** A third pixel to the point costs twice the painting, and hardly shows. */
const HIGHEST_DENSITY = 2;
const WALKING_TICK_MS = 100;
const LONGEST_FRAME_SECONDS = 0.1;
const ZOOM_RESTS_MS = 120;

export class MapView {
  readonly camera: Camera;
  readonly marks: Marks;
  selected: Cell | null = null;
  hovered: Cell | null = null;
  /** The width or height, in CSS pixels, that a sheet hides. */
  covered = { right: 0, bottom: 0 };
  private readonly context: Context2D;
  private readonly chunks: Chunks;
  private readonly scenery: Scenery;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private density = 1;
  private isRequested = false;
  private lastFrame = 0;
  private zoomed = { scale: 0, at: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    layer: HTMLElement,
    public chart: Chart,
  ) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("The browser gave no 2D canvas.");
    this.context = context;
    this.camera = new Camera(chart.radius);
    this.marks = new Marks(layer, this.camera);
    this.scenery = new Scenery(() => this.repaint());
    const [across, down] = [chart.radius + 2, (chart.radius + 2) * ROW_HEIGHT];
    this.chunks = new Chunks({ left: -across, top: -down, right: across, bottom: down }, (chunk, area) =>
      paintChunk(chunk, area, this.chart, this.scenery, this.density),
    );
    this.measure();
    setInterval(() => this.marks.trips.length && !document.hidden && this.placeMarks(), WALKING_TICK_MS);
    // A phone may take back the canvases of a page that is out of sight.
    canvas.addEventListener("contextrestored", () => this.repaint());
    document.addEventListener("visibilitychange", () => document.hidden || this.repaint());
  }

  get clear(): Area {
    const { width, height } = this.camera;
    return { left: 0, top: 0, right: width - this.covered.right, bottom: height - this.covered.bottom };
  }

  get clearMiddle(): Point {
    return { x: this.clear.right / 2, y: this.clear.bottom / 2 };
  }

  measure(): void {
    const { camera, canvas } = this;
    this.density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
    [camera.width, camera.height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    camera.place(camera.middle, camera.middlePixel);
    this.redraw();
  }

  /** Moves no more than it takes to bring a point well into the clear. */
  reveal(point: Point): void {
    const margin = Math.max(64, 1.2 * this.camera.scale);
    const { left, top, right, bottom } = inset(this.clear, margin, margin);
    const { x, y } = this.camera.pixelOf(point);
    const wanted = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    if (wanted.x !== x || wanted.y !== y) this.camera.flyTo(point, wanted);
    this.redraw();
  }

  repaint(): void {
    this.chunks.outdate();
    this.redraw();
  }

  redraw(): void {
    if (this.isRequested) return;
    this.isRequested = true;
    this.canvas.setAttribute("aria-busy", "true");
    this.lastFrame = performance.now();
    requestAnimationFrame(() => this.drawFrame());
  }

  placeMarks(): void {
    this.marks.place(gameNow(), this.clear);
  }

  private drawFrame(): void {
    const { camera, canvas, context } = this;
    const time = performance.now();
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (time - this.lastFrame) / 1000);
    camera.advance(this.calm.matches ? Number.POSITIVE_INFINITY : seconds);
    if (camera.scale !== this.zoomed.scale) this.zoomed = { scale: camera.scale, at: time };

    // Resizing blanks a canvas, so it waits for the frame that fills it.
    const [width, height] = [
      Math.round(camera.width * this.density),
      Math.round(camera.height * this.density),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { area, scale } = camera;
    const pixels = scale * this.density;
    context.resetTransform();
    context.fillStyle = colour("fog-thick");
    context.fillRect(0, 0, width, height);
    const zooming = time - this.zoomed.at < ZOOM_RESTS_MS;
    const isUnfinished = this.chunks.draw(context, { area, pixels, zooming });
    context.setTransform(pixels, 0, 0, pixels, -area.left * pixels, -area.top * pixels);
    paintRoutes(context, this.marks.trips, scale);
    if (this.hovered !== null) paintHover(context, this.hovered, scale);
    if (this.selected !== null) paintSelection(context, this.selected, scale);
    this.placeMarks();

    this.isRequested = false;
    if (isUnfinished || camera.moving) this.redraw();
    else if (!this.scenery.busy) canvas.removeAttribute("aria-busy");
    this.lastFrame = time;
  }
}
