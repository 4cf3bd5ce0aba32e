import { type AnimationAction, type AnimationClip, AnimationMixer, type Object3D } from "three";
import type { ClipName } from "../../monster-block/render/monster/names";

const FADE_SECONDS: Record<ClipName, number> = { idle: 0.16, run: 0.1, claw: 0.04 };

/** Cross-fades never mix more than two clips, because those are the poses that the footprint was baked from. */
export class Animator {
  current: ClipName = "idle";
  private previous: ClipName = "idle";
  private faded = 1;
  private readonly mixer: AnimationMixer;
  private readonly actions: Map<string, AnimationAction>;

  constructor(root: Object3D, clips: AnimationClip[]) {
    this.mixer = new AnimationMixer(root);
    this.actions = new Map(clips.map((clip) => [clip.name, this.mixer.clipAction(clip).play()]));
    this.reset();
  }

  reset(): void {
    this.current = this.previous = "idle";
    for (const action of this.actions.values()) action.time = 0;
    this.advance(0, 1);
  }

  play(name: ClipName): void {
    if (name === this.current) return;
    const turningBack = name === this.previous;
    if (turningBack || this.faded > 0.5) this.previous = this.current;
    this.faded = turningBack ? 1 - this.faded : 0;
    this.current = name;
  }

  strike(): void {
    this.play("claw");
    const claw = this.actions.get("claw");
    if (claw) claw.time = 0;
  }

  advance(seconds: number, runRate: number): void {
    this.faded = Math.min(1, this.faded + seconds / FADE_SECONDS[this.current]);
    for (const [name, action] of this.actions) {
      const { duration } = action.getClip();
      const time = action.time + seconds * (name === "run" ? runRate : 1);
      action.time = name === "claw" ? Math.min(time, duration) : time % duration;
      action.weight =
        (name === this.current ? this.faded : 0) + (name === this.previous ? 1 - this.faded : 0);
    }
    this.mixer.update(0);
  }
}
