import { clamp } from "../../shared/deterministic/clamp";
import { approach } from "../../shared/easing";
import { type Area, between, type Point, ROW_HEIGHT } from "./hex";

const LARGEST_CELL = 150;
const COAST_FRICTION = 4;
const SLOWEST_COAST = 12;
const FLIGHT_RATE = 11;

/** `scale` is a Cell's width in CSS pixels. Points named `pixel` are on the screen; others are in the World. */
export class Camera {
  middle: Point = { x: 0, y: 0 };
  scale = 50;
  width = 1;
  height = 1;
  private velocity: Point | null = null;
  private flight: { point: Point; pixel: Point; scale: number } | null = null;

  constructor(private readonly radius: number) {}

  get area(): Area {
    const [from, to] = [this.pointAt({ x: 0, y: 0 }), this.pointAt({ x: this.width, y: this.height })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  get middlePixel(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  get moving(): boolean {
    return this.velocity !== null || this.flight !== null;
  }

  pointAt(pixel: Point): Point {
    return {
      x: this.middle.x + (pixel.x - this.width / 2) / this.scale,
      y: this.middle.y + (pixel.y - this.height / 2) / this.scale,
    };
  }

  pixelOf(point: Point): Point {
    return {
      x: (point.x - this.middle.x) * this.scale + this.width / 2,
      y: (point.y - this.middle.y) * this.scale + this.height / 2,
    };
  }

  /** Puts a point under a pixel, as far as that keeps the World in view. */
  place(point: Point, pixel: Point, scale = this.scale): void {
    this.scale = this.allowed(scale);
    const x = point.x - (pixel.x - this.width / 2) / this.scale;
    const r = (point.y - (pixel.y - this.height / 2) / this.scale) / ROW_HEIGHT;
    const ring = Math.max(Math.abs(r), Math.abs(x) + Math.abs(r) / 2);
    // From afar the World is held in the middle; close up, its edge can be brought clear of a sheet.
    const freedom = Math.min(1, 1.25 * (1 - this.allowed(0) / this.scale));
    const limit = freedom * (this.radius + (0.4 * this.height) / this.scale / ROW_HEIGHT);
    const pull = ring > limit ? limit / ring : 1;
    this.middle = { x: x * pull, y: r * ROW_HEIGHT * pull };
  }

  flyTo(point: Point, pixel: Point, scale = this.flight?.scale ?? this.scale): void {
    this.velocity = null;
    this.flight = { point, pixel, scale: this.allowed(scale) };
  }

  zoomBy(factor: number, pixel = this.middlePixel): void {
    this.flyTo(this.pointAt(pixel), pixel, (this.flight?.scale ?? this.scale) * factor);
  }

  /** In pixels a second. */
  coast(velocity: Point): void {
    this.velocity = velocity;
  }

  stop(): void {
    this.velocity = null;
    this.flight = null;
  }

  /** An endless time ends a movement at once. */
  advance(seconds: number): void {
    if (this.velocity) {
      const spent = approach(COAST_FRICTION, seconds);
      const { x, y } = this.velocity;
      const time = spent / COAST_FRICTION;
      this.place(this.middle, { x: this.width / 2 + x * time, y: this.height / 2 + y * time });
      const left = { x: x * (1 - spent), y: y * (1 - spent) };
      this.velocity = Math.hypot(left.x, left.y) > SLOWEST_COAST ? left : null;
    }
    if (this.flight) {
      const { point, pixel, scale } = this.flight;
      const share = approach(FLIGHT_RATE, seconds);
      const before = this.pixelOf(point);
      this.place(point, between(before, pixel, share), this.scale * (scale / this.scale) ** share);
      const after = this.pixelOf(point);
      const settled = Math.hypot(after.x - before.x, after.y - before.y) <= 0.5 * share;
      if (settled && Math.abs(scale / this.scale - 1) < 0.003) {
        this.place(point, pixel, scale);
        this.flight = null;
      }
    }
  }

  private allowed(scale: number): number {
    const across = 2 * this.radius + 6;
    const whole = Math.min(this.width / across, this.height / (across * ROW_HEIGHT));
    return clamp(scale, Math.min(whole, LARGEST_CELL), LARGEST_CELL);
  }
}
