import type { CastMember, ClipName } from "#data/wizard-battle";
import { approach, dampedSpring } from "../../shared/easing";
import { el, withAttributes } from "../ui/elements";
import type { Part } from "./cast";

export interface Point {
  x: number;
  y: number;
}

/** Where each stands across the arena, the most of its height and width that it takes, and how it is turned. */
const PLACES = {
  red: { across: 0.22, height: 0.66, width: 0.25, yaw: 0.75 },
  blue: { across: 0.78, height: 0.66, width: 0.25, yaw: -0.75 },
  boss: { across: 0.5, height: 0.88, width: 0.4, yaw: 0 },
};
const FLOOR = 0.91;

/** One of the three on stage, whether a model or a still picture shows it. Lengths are the arena's pixels. */
export class Actor {
  private readonly picture = withAttributes(el("img"), { alt: "", draggable: "false" });
  readonly element: HTMLElement;
  member: CastMember | undefined;
  feet: Point = { x: 0, y: 0 };
  height = 0;
  /** What it does when it has nothing else to do. */
  rest: ClipName = "idle";
  /** Rises each time that a clip begins. */
  takes = 0;
  /** From 0 to 1: a weary boss is smaller and slower. */
  weariness = 0;
  /** Added to its place's yaw. */
  glance = 0;
  /** Where a spell leaves it, if a model says so. */
  grip: Point | undefined;
  yaw: number;
  scale = 1;
  private action: { clip: ClipName; seconds: number } | undefined;
  private blow = { age: Number.POSITIVE_INFINITY, push: 0 };

  constructor(readonly part: Part) {
    this.element = el(`div.actor.${part}`, el("i.plinth"), this.picture);
    this.yaw = PLACES[part].yaw;
  }

  get clip(): ClipName {
    return this.action?.clip ?? this.rest;
  }

  get chest(): Point {
    return { x: this.feet.x, y: this.feet.y - this.height * this.scale * 0.5 };
  }

  /** How far a blow has knocked it sideways. */
  get recoil(): number {
    return this.blow.push * this.height * dampedSpring(this.blow.age, 2.5, 6);
  }

  get flash(): number {
    return Math.max(0, 1 - this.blow.age / 0.3);
  }

  cast(member: CastMember, base: string): void {
    this.member = member;
    this.grip = undefined;
    this.picture.src = new URL(member.picture, base).href;
  }

  place(width: number, wholeHeight: number, headroom: number): void {
    const place = PLACES[this.part];
    const height = wholeHeight - headroom;
    this.feet = { x: width * place.across, y: headroom + height * FLOOR };
    this.height = Math.min(
      height * place.height,
      (width * place.width) / Math.max(this.member?.span ?? 1, 0.8),
    );
    const { style } = this.element;
    [style.left, style.top, style.fontSize] = [`${this.feet.x}px`, `${this.feet.y}px`, `${this.height}px`];
  }

  perform(clip: ClipName, seconds: number): void {
    this.action = { clip, seconds };
    this.takes++;
  }

  /** `push` is in heights, to the right. */
  strike(push: number): void {
    this.blow = { age: 0, push };
  }

  stop(): void {
    this.action = undefined;
  }

  /** `isStill`: it turns and shrinks at once. */
  advance(seconds: number, isStill: boolean): void {
    this.blow.age += seconds;
    if (this.action) this.action.seconds -= seconds;
    if (this.action && this.action.seconds <= 0) this.stop();
    const share = isStill ? 1 : approach(5, seconds);
    this.yaw += (PLACES[this.part].yaw + this.glance - this.yaw) * share;
    this.scale += (1 - 0.14 * this.weariness - this.scale) * share;
  }

  /** The style sheet moves the picture. */
  showStill(): void {
    const { dataset, style } = this.element;
    if (dataset.clip !== this.clip) dataset.clip = this.clip;
    style.setProperty("--size", this.scale.toFixed(2));
  }
}
