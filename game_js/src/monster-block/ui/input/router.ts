import type { Direction } from "../../../shared/ui/direction";
import { MashGuard } from "../../../shared/ui/mash-guard";
import { type Action, DIRECTIONS } from "./actions";
import { Controls } from "./controls";

export type Device = "keys" | "touch" | "pad";

/** What the devices need of the game. */
export interface InputTarget {
  inRound(): boolean;
  pause(): void;
  back(): void;
  moveFocus(direction: Direction): void;
}

/** Sends each device's actions to the round or to the menus. */
export class Router {
  readonly controls = new Controls();
  readonly guard = new MashGuard();

  constructor(readonly target: InputTarget) {}

  /** The page shows the controls of the device that was used last. */
  using(device: Device): void {
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }

  /** Returns whether the press should work the focused control. */
  press(source: string, action: Action, time: number): boolean {
    const inRound = this.target.inRound();
    const direction = DIRECTIONS[action];
    if (action === "pause") this.target.pause();
    else if (inRound) {
      this.guard.admits(direction ? "steering" : source, "round", time);
      this.controls.hold(source, action, time);
    } else if (action === "back") this.target.back();
    else if (!direction) return this.guard.admits(source, document.activeElement, time);
    else if (this.guard.admits("steering", "menu", time)) this.target.moveFocus(direction);
    return false;
  }
}
