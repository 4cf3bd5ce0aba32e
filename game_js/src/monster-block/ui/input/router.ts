import type { Direction } from "../../../shared/ui/direction";
import { MashGuard } from "../../../shared/ui/mash-guard";
import { PlayGuard } from "../../../shared/ui/play-guard";
import { type Action, DIRECTIONS } from "./actions";
import { Controls } from "./controls";

export type Device = "keys" | "touch" | "pad";

/** What the devices need of the game. */
export interface InputTarget {
  inRound(): boolean;
  /** The round has ended, and its result is not yet in full view. */
  isArriving(): boolean;
  pause(): void;
  back(): void;
  moveFocus(direction: Direction): void;
}

/** Sends each device's actions to the round or to the menus. */
export class Router {
  readonly controls = new Controls();
  readonly guard = new MashGuard();
  private readonly playGuard = new PlayGuard();

  constructor(readonly target: InputTarget) {}

  /** The page shows the controls of the device that was used last. */
  using(device: Device): void {
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }

  /** Call for every press that could be the round's: it tells whether this one is a menu's instead. */
  isForMenu(source: string, time: number): boolean {
    if (!this.target.inRound() && !this.target.isArriving()) return this.playGuard.admits(source, time);
    this.playGuard.notePlay(source, time);
    return false;
  }

  /** Returns whether the press should work the focused control. */
  press(source: string, action: Action, time: number): boolean {
    const direction = DIRECTIONS[action];
    if (action === "pause") this.target.pause();
    else if (this.target.inRound()) {
      // Steering is let off lightly, since whoever pauses may go straight on to steer through the menu.
      if (direction) this.guard.admits("steering", "round", time);
      else this.playGuard.notePlay(source, time);
      this.controls.hold(source, action, time);
    } else if (direction) {
      if (this.isForMenu("steering", time) && this.guard.admits("steering", "menu", time))
        this.target.moveFocus(direction);
    } else if (this.isForMenu(source, time) && this.guard.admits(source, document.activeElement, time)) {
      if (action !== "back") return true;
      this.target.back();
    }
    return false;
  }
}
