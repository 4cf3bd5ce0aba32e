import { type AnimationAction, type AnimationClip, AnimationMixer, type Object3D } from "three";
import { clipNamed } from "./gltf";

export interface Playback {
  /** How long the fade into this clip takes. */
  fadeSeconds: number;
  /** It holds its last frame instead of looping. */
  once?: boolean;
  /** It plays at the rate given to `advance`, as a stride must to match the ground. */
  followsRate?: boolean;
}

/** The clips that a game plays, by name. */
export interface ClipRoles<Name extends string> {
  rest: NoInfer<Name>;
  playback: Record<Name, Playback>;
}

/** Cross-fades never mix more than two clips, because those are the poses that the pipeline measures. */
export class Animator<Name extends string> {
  current: Name;
  private previous: Name;
  private faded = 1;
  private readonly mixer: AnimationMixer;
  private readonly actions: Map<Name, AnimationAction>;

  /** Throws if a role has no clip. */
  constructor(
    root: Object3D,
    clips: readonly AnimationClip[],
    private readonly roles: ClipRoles<Name>,
  ) {
    this.current = this.previous = roles.rest;
    this.mixer = new AnimationMixer(root);
    const names = Object.keys(roles.playback) as Name[];
    this.actions = new Map(names.map((name) => [name, this.mixer.clipAction(clipNamed(clips, name)).play()]));
    this.reset();
  }

  reset(): void {
    this.current = this.previous = this.roles.rest;
    for (const action of this.actions.values()) action.time = 0;
    this.advance(0, 1);
  }

  play(name: Name): void {
    if (name === this.current) return;
    const turningBack = name === this.previous;
    if (turningBack || this.faded > 0.5) this.previous = this.current;
    this.faded = turningBack ? 1 - this.faded : 0;
    this.current = name;
  }

  /** Plays a clip from its start, even if it is already playing. */
  restart(name: Name): void {
    this.play(name);
    const action = this.actions.get(name);
    if (action) action.time = 0;
  }

  advance(seconds: number, rate: number): void {
    const { playback } = this.roles;
    this.faded = Math.min(1, this.faded + seconds / playback[this.current].fadeSeconds);
    for (const [name, action] of this.actions) {
      const { duration } = action.getClip();
      const time = action.time + seconds * (playback[name].followsRate ? rate : 1);
      action.time = playback[name].once ? Math.min(time, duration) : time % duration;
      action.weight =
        (name === this.current ? this.faded : 0) + (name === this.previous ? 1 - this.faded : 0);
    }
    this.mixer.update(0);
  }
}
