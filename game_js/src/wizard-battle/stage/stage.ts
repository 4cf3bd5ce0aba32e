import { type CastMember, clipSeconds, colours } from "#data/wizard-battle";
import { TAU } from "../../shared/easing";
import { effectsRandom as random } from "../../shared/seeded-random";
import { reducedMotion } from "../../shared/ui/dom";
import type { Standing } from "../rules/standing";
import { type Speed, TEAMS, type Team } from "../rules/types";
import { el, withAttributes } from "../ui/elements";
import { Actor } from "./actor";
import { backdrop } from "./backdrop";
import { PARTS, type Part } from "./cast";
import { Models } from "./models";
import { Particles } from "./particles";
import { forceOf, Spell } from "./spell";

/** An old laptop must keep up on a 4K board. */
const MOST_PIXELS = 1_500_000;
const STEP_SECONDS = 1 / 60;
/** Nothing on stage lasts longer, so a longer step need not be run. */
const LONGEST_SECONDS = 3;
const CONFETTI_SECONDS = 6;
const DIZZY_FROM = 0.7;

export interface Scene extends Pick<Standing, "winner"> {
  /** Whose turn it is, in a battle. */
  team: Team | null;
  /** The share of the boss's health that is left. */
  health: number;
}

/** The sky, the three characters and their spells. It only shows what it is told. */
export class Stage {
  private readonly actors = { red: new Actor("red"), blue: new Actor("blue"), boss: new Actor("boss") };
  private readonly arena = el("div.arena");
  private readonly callouts = el("div.callouts");
  readonly element = withAttributes(el("div.sky", backdrop(), this.arena), { "aria-hidden": "true" });
  private readonly particles: Particles;
  private readonly models: Models | undefined;
  private flight: { spell: Spell; callout: HTMLElement; onLanding(): void } | undefined;
  private scene: Scene = { team: null, health: 1, winner: null };
  private time = 0;
  private confettiUntil = 0;
  private width = 0;

  constructor(
    private readonly base: string,
    stills: boolean,
    signal: AbortSignal,
  ) {
    const [solid, flat] = [el("canvas"), el("canvas")];
    this.arena.append(...PARTS.map((part) => this.actors[part].element), solid, flat, this.callouts);
    this.particles = new Particles(flat);
    this.models = stills ? undefined : Models.open(solid, base, signal, () => this.advance(0));
    const observer = new ResizeObserver(() => this.resize());
    observer.observe(this.arena);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get isSpellInFlight(): boolean {
    return this.flight !== undefined;
  }

  setCast(members: Record<Part, CastMember>): void {
    const changed = PARTS.filter((part) => this.actors[part].member !== members[part]);
    for (const part of changed) {
      this.actors[part].cast(members[part], this.base);
      void this.models?.load(this.actors[part], members[part]);
    }
    if (changed.length > 0) this.resize();
  }

  show(scene: Scene): void {
    const { boss } = this.actors;
    if (scene.winner && !this.scene.winner) this.confettiUntil = this.time + CONFETTI_SECONDS;
    this.scene = scene;
    this.arena.dataset.team = scene.team ?? scene.winner ?? "";
    for (const team of TEAMS)
      this.actors[team].rest = scene.winner === team || scene.winner === "draw" ? "cheer" : "idle";
    boss.weariness = 1 - scene.health;
    boss.rest = scene.health === 0 ? "defeat" : "idle";
    // It falls sideways to the class, who would otherwise see only its feet.
    boss.glance = scene.health === 0 ? 1.1 : { red: -0.3, blue: 0.3, none: 0 }[scene.team ?? "none"];
    if (scene.health === 0) boss.stop();
  }

  /** `callout` appears as the spell lands. */
  cast(team: Team, speed: Speed, callout: HTMLElement, onLanding: () => void): void {
    const { [team]: caster, boss } = this.actors;
    caster.perform("cast", clipSeconds.cast);
    this.flight = { spell: new Spell(team, speed, caster, boss), callout, onLanding };
  }

  /** The spell goes out in the caster's hand, and the boss gloats. */
  fizzle(team: Team): void {
    const { [team]: caster, boss } = this.actors;
    caster.perform("hit", clipSeconds.hit);
    if (this.scene.health > 0) boss.perform("cheer", clipSeconds.cheer);
    const puff = {
      shape: "glow",
      colour: colours.scene.stone,
      size: caster.height * 0.12,
      seconds: 0.7,
    } as const;
    if (!reducedMotion())
      this.particles.burst(7, caster.height * 0.3, {
        ...(caster.grip ?? caster.chest),
        ...puff,
        dy: -caster.height * 0.4,
      });
  }

  clearCallout(): void {
    this.callouts.replaceChildren();
  }

  /** Drops whatever is under way. */
  interrupt(): void {
    this.flight = undefined;
    this.particles.clear();
    this.clearCallout();
    for (const part of PARTS) this.actors[part].stop();
  }

  advance(seconds: number): void {
    const total = Math.min(seconds, LONGEST_SECONDS);
    const steps = Math.max(1, Math.round(total / STEP_SECONDS));
    for (let step = 0; step < steps; step++) this.step(total / steps);
    for (const part of PARTS) {
      const actor = this.actors[part];
      actor.showStill();
      actor.element.classList.toggle("modelled", this.models?.shows(actor) ?? false);
    }
    this.models?.draw();
    this.particles.draw(
      reducedMotion() ? [] : [...(this.flight?.spell.shapes() ?? []), ...this.dizzyStars()],
    );
  }

  private step(seconds: number): void {
    const particles = reducedMotion() || seconds === 0 ? undefined : this.particles;
    this.time += seconds;
    for (const part of PARTS) this.actors[part].advance(seconds, reducedMotion());
    this.models?.advance(seconds, reducedMotion());
    this.particles.advance(seconds);
    this.flight?.spell.advance(seconds, particles);
    if (this.flight?.spell.hasLanded) this.land(this.flight, particles);
    if (this.scene.winner && this.time < this.confettiUntil && random.odds(seconds * 45))
      this.confetti(particles);
  }

  private land(
    { spell, callout, onLanding }: NonNullable<Stage["flight"]>,
    particles: Particles | undefined,
  ): void {
    const { [spell.team]: caster, boss } = this.actors;
    const force = forceOf(spell.speed);
    this.flight = undefined;
    this.callouts.replaceChildren(callout);
    boss.perform("hit", clipSeconds.hit);
    caster.perform("cheer", clipSeconds.cheer);
    if (particles) {
      spell.explode(particles);
      boss.strike((spell.team === "red" ? 0.09 : -0.09) * force);
      const shakes = [1, -0.8, 0.5, -0.25, 0].map((share) => `translateX(${share * force * force * 0.2}em)`);
      this.arena.animate({ transform: shakes }, { duration: 320 });
    }
    onLanding();
  }

  private confetti(particles: Particles | undefined): void {
    const { teams, play } = colours;
    const unit = this.actors.boss.height;
    const own = { red: [teams.red], blue: [teams.blue], draw: [teams.red, teams.blue] }[
      this.scene.winner ?? "draw"
    ];
    const colour = random.pick([...own, play.gold, play.magicLight]);
    const [x, dx, dy] = [
      random.between(0, this.width),
      random.within(unit * 0.2),
      unit * random.between(0.5, 0.9),
    ];
    particles?.add({ shape: "paper", colour, x, y: 0, dx, dy, size: unit * 0.03, seconds: 3.5 });
  }

  private dizzyStars(): ReturnType<Spell["shapes"]> {
    const { feet, height, scale, weariness } = this.actors.boss;
    if (weariness < DIZZY_FROM) return [];
    const top = feet.y - height * (weariness === 1 ? 0.6 : scale * 0.95);
    return [0, 1, 2, 3].map((star) => {
      const angle = this.time * 3 + (star * TAU) / 4;
      const [x, y] = [feet.x + Math.cos(angle) * height * 0.25, top + Math.sin(angle) * height * 0.05];
      return { shape: "star", colour: colours.play.goldDeep, x, y, angle, size: height * 0.055, seconds: 1 };
    });
  }

  /** The canvases cover the whole sky; the characters keep to the box that the screen leaves them. */
  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.arena;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(Math.max(devicePixelRatio, 1), Math.sqrt(MOST_PIXELS / (width * height)));
    const headroom = Number.parseFloat(getComputedStyle(this.arena).paddingTop) || 0;
    this.width = width;
    for (const part of PARTS) this.actors[part].place(width, height, headroom);
    this.models?.resize(width, height, ratio);
    this.particles.resize(width, height, ratio);
    this.advance(0);
  }
}
