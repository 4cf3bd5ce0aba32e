import { type Action, actionOf } from "./actions";
import type { Router } from "./router";

const DEAD_ZONE = 0.3;
/** A push this far counts as one step through a menu. */
const MENU_PUSH = 0.6;

/** Returns the function to call on every frame: a gamepad sends no events for its buttons. */
export function listenToGamepads(router: Router): (time: number) => void {
  const down = new Set<string>();
  addEventListener("gamepaddisconnected", () => router.target.pause());

  function update(source: string, isDown: boolean, action: Action | undefined, time: number): void {
    if (isDown === down.has(source)) return;
    if (!isDown) {
      down.delete(source);
      router.controls.release(source, time);
      return;
    }
    down.add(source);
    router.using("pad");
    const focused = document.activeElement;
    if (action && router.press(source, action, time) && focused instanceof HTMLElement) focused.click();
  }

  function readStick({ index, axes: [x = 0, y = 0] }: Gamepad, time: number): void {
    const source = `pad ${index} stick`;
    const inRound = router.target.inRound();
    const reach = Math.hypot(x, y);
    if (inRound && reach > DEAD_ZONE) {
      router.using("pad");
      router.guard.admits("steering", "round", time);
      router.controls.hold(source, { right: x, up: -y }, time);
    } else router.controls.release(source, time);
    const pushed = reach > (down.has(`${source} push`) ? DEAD_ZONE : MENU_PUSH);
    update(`${source} push`, pushed, inRound ? undefined : nearestDirection(x, y), time);
  }

  return (time) => {
    for (const pad of connectedPads()) {
      for (const [button, { pressed }] of pad.buttons.entries()) {
        update(`pad ${pad.index} ${button}`, pressed, actionOf(button, router.target.inRound()), time);
      }
      // Wheels, pedals and some mice pose as gamepads, with axes that never rest at zero.
      if (pad.mapping === "standard") readStick(pad, time);
    }
  };
}

function nearestDirection(x: number, y: number): Action {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // Refused in an iframe without the permission, and missing on plain HTTP.
    return [];
  }
}
