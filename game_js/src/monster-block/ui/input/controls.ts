import type { Direction } from "../../../shared/ui/direction";
import { screenToGround } from "../../render/view";
import { type Input, quantiseStick, STICK_DIRECTIONS } from "../../sim";
import { type Action, AT_REST, DIRECTIONS } from "./actions";

/** A key, finger, button or stick now holds this; null lets go. */
interface Change {
  time: number;
  source: string;
  holds: Action | Direction | null;
}

/**
 * Turns presses into each tick's input. Changes queue with their times, so a slow frame that runs many
 * ticks plays them when they happened, and even the briefest tap lasts a tick.
 */
export class Controls {
  private changes: Change[] = [];
  private readonly held = new Map<string, Action | Direction>();
  private readonly down = new Set<string>();
  private stick = 0;

  hold(source: string, holds: Action | Direction, time: number): void {
    if (typeof holds === "string" && this.down.has(source)) return;
    this.down.add(source);
    this.changes.push({ time, source, holds });
  }

  release(source: string, time: number): void {
    if (this.down.delete(source)) this.changes.push({ time, source, holds: null });
  }

  clear(): void {
    this.changes = [];
    this.held.clear();
    this.down.clear();
    this.stick = 0;
  }

  isHeld(action: Action): boolean {
    return [...this.held.values()].includes(action);
  }

  /** The input of the tick that ends at this time. */
  take(until: number): Input {
    const pressed = this.applyChanges(until);
    const active = new Set([...this.held.values(), ...pressed]);
    let { right, up } = AT_REST;
    for (const holds of active) {
      const lean = typeof holds === "string" ? (DIRECTIONS[holds] ?? AT_REST) : holds;
      right += lean.right;
      up += lean.up;
    }
    const { x, z } = screenToGround(right, up);
    const analogue = [...active].some((holds) => typeof holds !== "string");
    this.stick = analogue ? favouringAStreet(x, z, this.stick) : nearestStreet(x, z);
    return {
      stick: this.stick,
      claw: active.has("claw"),
      grab: pressed.has("grab"),
      stomp: pressed.has("stomp"),
    };
  }

  private applyChanges(until: number): Set<Action> {
    const pressed = new Set<Action>();
    for (let change = this.changes[0]; change && change.time <= until; change = this.changes[0]) {
      const { source, holds } = change;
      if (typeof holds === "string") {
        // A second press is a second action, so it waits for the next tick.
        if (pressed.has(holds)) break;
        pressed.add(holds);
      }
      if (holds) this.held.set(source, holds);
      else this.held.delete(source);
      this.changes.shift();
    }
    return pressed;
  }
}

/** On screen the streets run aslant, so a key taken at its word would point almost between two of them. */
function nearestStreet(x: number, z: number): number {
  return Math.abs(x) > Math.abs(z) ? quantiseStick(x, 0) : quantiseStick(0, z);
}

/** A stick pushed straight up would round to exactly between two streets, and run down either. */
function favouringAStreet(x: number, z: number, previous: number): number {
  const stick = quantiseStick(x, z, previous);
  const quarter = STICK_DIRECTIONS / 4;
  if ((stick - 1) % quarter !== quarter / 2) return stick;
  if (Math.abs(previous - stick) === 1) return previous;
  return nearestStreet(x, z) === stick - quarter / 2 ? stick - 1 : stick + 1;
}
