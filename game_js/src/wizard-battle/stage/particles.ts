import { colours, palette } from "#data/wizard-battle";
import { easeOut, TAU } from "../../shared/easing";
import { effectsRandom as random } from "../../shared/seeded-random";
import type { Point } from "./actor";

export interface Particle extends Point {
  shape: "glow" | "star" | "shard" | "ring" | "letter" | "paper" | "lightning";
  colour: string;
  size: number;
  seconds: number;
  /** Pixels a second, and for `fall`, a second squared. */
  dx?: number;
  dy?: number;
  fall?: number;
}

interface Live extends Required<Particle> {
  age: number;
  angle: number;
  spin: number;
}

const GLOW_SIDE = 64;
const LETTERS = "ABCDEFGHKMRSWabeg?!";

/** Drawn in 2D, so that spells look the same with or without WebGL. */
export class Particles {
  private live: Live[] = [];
  private readonly glows = new Map<string, HTMLCanvasElement>();
  private readonly context: CanvasRenderingContext2D | null;
  private ratio = 1;
  private isBlank = true;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d");
  }

  resize(width: number, height: number, ratio: number): void {
    this.ratio = ratio;
    [this.canvas.width, this.canvas.height] = [width * ratio, height * ratio];
  }

  add(particle: Particle): void {
    this.live.push({
      dx: 0,
      dy: 0,
      fall: 0,
      ...particle,
      age: 0,
      angle: random.between(0, TAU),
      spin: random.within(7),
    });
  }

  /** So many, flung every way at up to this speed. */
  burst(count: number, speed: number, particle: Particle): void {
    for (let made = 0; made < count; made++) {
      const [angle, pace] = [random.between(0, TAU), speed * random.between(0.35, 1)];
      const size = particle.size * random.between(0.6, 1.2);
      this.add({
        ...particle,
        size,
        dx: Math.cos(angle) * pace,
        dy: Math.sin(angle) * pace + (particle.dy ?? 0),
      });
    }
  }

  clear(): void {
    this.live = [];
  }

  advance(seconds: number): void {
    for (const particle of this.live) {
      particle.age += seconds;
      particle.dy += particle.fall * seconds;
      particle.x += particle.dx * seconds;
      particle.y += particle.dy * seconds;
    }
    this.live = this.live.filter(({ age, seconds }) => age < seconds);
  }

  /** `passing` are drawn in this frame alone. */
  draw(passing: readonly (Particle & { angle: number })[]): void {
    const { context, canvas, ratio } = this;
    const all = [
      ...this.live,
      ...passing.map((each) => ({ dx: 0, dy: 0, fall: 0, age: 0, spin: 0, ...each })),
    ];
    if (!context || (this.isBlank && all.length === 0)) return;
    this.isBlank = all.length === 0;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const particle of all) {
      context.setTransform(ratio, 0, 0, ratio, particle.x * ratio, particle.y * ratio);
      context.globalAlpha = Math.min(1, 2.5 * (1 - particle.age / particle.seconds));
      context.fillStyle = context.strokeStyle = particle.colour;
      context.lineJoin = "round";
      context.beginPath();
      this.paint(context, particle);
    }
  }

  private paint(
    context: CanvasRenderingContext2D,
    { shape, size, colour, age, seconds, angle, spin, y }: Live,
  ): void {
    const done = age / seconds;
    if (shape === "glow") {
      const reach = size * (1 - 0.7 * done);
      context.drawImage(this.glow(colour), -reach, -reach, 2 * reach, 2 * reach);
    } else if (shape === "ring") {
      context.lineWidth = size * 0.05 * (1 - done);
      context.arc(0, 0, size * easeOut(done), 0, TAU);
      context.stroke();
    } else if (shape === "lightning") {
      for (let joint = 0; joint <= 7; joint++)
        context.lineTo(
          joint && Math.sin(angle * 9 + joint * 2.6) * size * 2.2 + spin * joint * size * 0.2,
          (-y * joint) / 7,
        );
      context.lineWidth = size;
      context.stroke();
      context.lineWidth = size * 0.4;
      context.strokeStyle = palette.ui.white;
      context.stroke();
    } else if (shape === "letter") {
      const letter = LETTERS.charAt((angle / TAU) * LETTERS.length);
      context.rotate(spin * age * 0.6);
      context.font = `900 ${size}px sans-serif`;
      context.lineWidth = size * 0.18;
      context.strokeStyle = colours.scene.night;
      context.strokeText(letter, -size / 3, size / 3);
      context.fillText(letter, -size / 3, size / 3);
    } else {
      context.rotate(angle + spin * age);
      if (shape === "paper") context.rect(-size, 0, 2 * size, size * Math.cos(spin * age * 2));
      else if (shape === "star") traceStar(context, size, 5, 0.48);
      else traceStar(context, size, 6, 0.3);
      context.fill();
    }
  }

  private glow(colour: string): HTMLCanvasElement {
    const known = this.glows.get(colour);
    if (known) return known;
    const canvas = Object.assign(document.createElement("canvas"), { width: GLOW_SIDE, height: GLOW_SIDE });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const half = GLOW_SIDE / 2;
    const gradient = context.createRadialGradient(half, half, 0, half, half, half);
    gradient.addColorStop(0.45, colour);
    gradient.addColorStop(1, `${colour}00`);
    context.fillStyle = gradient;
    context.fillRect(0, 0, GLOW_SIDE, GLOW_SIDE);
    this.glows.set(colour, canvas);
    return canvas;
  }
}

function traceStar(context: CanvasRenderingContext2D, size: number, points: number, waist: number): void {
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, reach] = [(corner * Math.PI) / points, corner % 2 ? size * waist : size];
    context.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
  }
}
