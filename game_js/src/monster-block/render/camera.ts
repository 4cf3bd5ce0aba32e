import { MathUtils, PerspectiveCamera, Vector2, Vector3 } from "three";
import { clamp } from "../../shared/deterministic/clamp";
import { approach, dampedSpring, lerp } from "../../shared/easing";
import type { Point } from "../sim/types";
import { clearMiddle } from "./placement";
import { Screen } from "./screen";
import type { Area } from "./types";
import { CAMERA_START, CAMERA_TARGET } from "./view";

const START = new Vector3().copy(CAMERA_START);
/** The camera only ever slides, so these three never change. */
export const BACK = START.clone().sub(CAMERA_TARGET).normalize();
export const RIGHT = new Vector3(0, 1, 0).cross(BACK).normalize();
export const UP = BACK.clone().cross(RIGHT);

const FOLLOWING = { distance: 38, narrowestView: 21, lead: 2.6, inward: 0.24, edgeRoom: 7, rate: 4.5 };
/** A phone on its side has breadth to spare and no height, so the camera comes nearer. */
const SHORT_SCREEN = { distance: 32, upTo: 340, endsAt: 560 };
/** How far a running monster gets ahead of the camera. */
const LAG = 1.3;
const CLOSE_UP_DISTANCE = 33;
const FRAME_MARGIN = 1.12;
/** A kick is gone this far from the monster. */
const KICK_RANGE = 30;

/** A body to keep in view: its middle, and how far it reaches from there. */
export interface Subject {
  middle: Vector3;
  radius: number;
}

export function fieldOfView(aspect: number): number {
  if (aspect >= 1.3) return 38;
  return aspect >= 0.8 ? 44 : 51;
}

export class CameraRig {
  readonly camera = new PerspectiveCamera(38, 1, 8, 260);
  readonly shake = new Vector3();
  free: Area | null = null;
  readonly screen = new Screen(this.camera);
  private readonly size = this.screen.size;
  private readonly eye = START.clone();
  private readonly goal = START.clone();
  private readonly lead = new Vector3();
  private readonly kicked = new Vector3();
  private sinceKick = Number.POSITIVE_INFINITY;

  constructor() {
    this.camera.position.copy(START);
    this.camera.lookAt(CAMERA_TARGET.x, CAMERA_TARGET.y, CAMERA_TARGET.z);
  }

  resize(width: number, height: number): void {
    this.size.set(width, height);
    this.camera.aspect = width / height;
    this.camera.fov = fieldOfView(this.camera.aspect);
    this.camera.updateProjectionMatrix();
  }

  /** Pans the reference view until the monster stands in the free area, a little below its middle. */
  aimHome(subject: Subject): void {
    this.frame(subject, START.clone().sub(subject.middle).dot(BACK), 0.36, 0.7);
  }

  aimCloseUp(subject: Subject): void {
    this.frame(subject, CLOSE_UP_DISTANCE, 0.5, 0.5);
  }

  /** Looks a little ahead of the monster and toward the city, which is where its targets are. */
  follow(subject: Subject, heading: Point, moving: boolean, seconds: number): void {
    const { middle } = subject;
    const ahead = new Vector3(heading.x, 0, heading.z).multiplyScalar(moving ? FOLLOWING.lead : 0);
    this.lead.lerp(ahead, approach(2.2, seconds));
    const widthPerUnit = 2 * this.slope * this.camera.aspect;
    const roomy = clamp((this.size.y - SHORT_SCREEN.upTo) / (SHORT_SCREEN.endsAt - SHORT_SCREEN.upTo));
    const nearest = lerp(SHORT_SCREEN.distance, FOLLOWING.distance, roomy);
    const distance = Math.max(nearest, FOLLOWING.narrowestView / widthPerUnit);
    const offset = new Vector3(middle.x, 0, middle.z).multiplyScalar(-FOLLOWING.inward).add(this.lead);
    const [aside, room] = [offset.dot(RIGHT), (distance * widthPerUnit) / 2 - FOLLOWING.edgeRoom];
    offset.addScaledVector(RIGHT, clamp(aside, -room, room) - aside);
    this.goal.copy(middle).add(offset).addScaledVector(BACK, distance);
    this.keepUncovered(subject);
  }

  kick(direction: Vector3, strength: number, distance = 0): void {
    const force = strength * clamp(1 - distance / KICK_RANGE);
    if (force < this.kicked.length() * Math.exp(-10 * this.sinceKick)) return;
    this.kicked.copy(direction).setLength(force);
    this.sinceKick = 0;
  }

  calm(): void {
    this.sinceKick = Number.POSITIVE_INFINITY;
  }

  advance(seconds: number, atOnce: boolean): void {
    this.sinceKick += seconds;
    this.eye.lerp(this.goal, atOnce ? 1 : approach(FOLLOWING.rate, seconds));
    this.shake.copy(this.kicked).multiplyScalar(dampedSpring(this.sinceKick, 7, 11));
    this.camera.position.copy(this.eye).add(this.shake);
    this.camera.updateMatrixWorld();
  }

  private get slope(): number {
    return Math.tan(MathUtils.degToRad(this.camera.fov / 2));
  }

  /** Slides the goal until the subject is clear of the HUD, or as clear as the room allows. */
  private keepUncovered({ middle, radius }: Subject): void {
    const sight = middle.clone().sub(this.goal);
    const pixelsPerUnit = this.screen.focalLength / -sight.dot(BACK);
    const seen = new Vector2(sight.dot(RIGHT), -sight.dot(UP))
      .multiplyScalar(pixelsPerUnit)
      .addScaledVector(this.size, 0.5);
    const clear = clearMiddle(this.screen.bounds, this.screen.covered);
    const margin = clear
      .getSize(new Vector2())
      .divideScalar(2)
      .clampScalar(0, (radius + LAG) * pixelsPerUnit);
    const excess = seen.clone().sub(seen.clamp(clear.min.add(margin), clear.max.sub(margin)));
    this.goal.addScaledVector(RIGHT, excess.x / pixelsPerUnit).addScaledVector(UP, -excess.y / pixelsPerUnit);
  }

  /** `across` and `down` are shares of the free area. It backs away only if the subject would not fit. */
  private frame({ middle, radius }: Subject, nearest: number, across: number, down: number): void {
    const { x, y, width, height } = this.free ?? { x: 0, y: 0, width: this.size.x, height: this.size.y };
    const focal = this.screen.focalLength;
    const distance = Math.max(nearest, (2 * FRAME_MARGIN * radius * focal) / Math.min(width, height));
    const margin = (FRAME_MARGIN * radius * focal) / distance;
    const column = x + clamp(width * across, margin, width - margin) - this.size.x / 2;
    const row = y + clamp(height * down, margin, height - margin) - this.size.y / 2;
    this.goal.copy(middle).addScaledVector(BACK, distance);
    this.goal
      .addScaledVector(RIGHT, (-column * distance) / focal)
      .addScaledVector(UP, (row * distance) / focal);
  }
}
