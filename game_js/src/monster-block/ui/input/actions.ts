import type { Direction } from "../../../shared/ui/direction";

export interface Binding {
  /** Physical keys, so that WASD is ZQSD on an AZERTY keyboard. The first is the one shown to the player. */
  keys: readonly string[];
  /** Buttons of the standard gamepad layout. */
  pad: readonly number[];
}

/** What every device can ask for. A touch button names its action in `data-touch`. */
export const ACTIONS = {
  up: { keys: ["KeyW", "ArrowUp"], pad: [12] },
  left: { keys: ["KeyA", "ArrowLeft"], pad: [14] },
  down: { keys: ["KeyS", "ArrowDown"], pad: [13] },
  right: { keys: ["KeyD", "ArrowRight"], pad: [15] },
  claw: { keys: ["Space"], pad: [0, 7] },
  grab: { keys: ["KeyE"], pad: [2, 3, 5] },
  stomp: { keys: ["KeyR"], pad: [1, 4, 6] },
  pause: { keys: ["Escape"], pad: [9] },
  // In menus only.
  confirm: { keys: ["Space", "Enter", "NumpadEnter"], pad: [0] },
  back: { keys: ["Escape"], pad: [1, 9] },
} as const satisfies Record<string, Binding>;

export type Action = keyof typeof ACTIONS;

export const AT_REST: Direction = { right: 0, up: 0 };

export const DIRECTIONS: Partial<Record<Action, Direction>> = {
  up: { right: 0, up: 1 },
  left: { right: -1, up: 0 },
  down: { right: 0, up: -1 },
  right: { right: 1, up: 0 },
};

const MOVES: readonly Action[] = ["up", "left", "down", "right"];
const IN_ROUND: readonly Action[] = [...MOVES, "claw", "grab", "stomp", "pause"];
const IN_MENUS: readonly Action[] = [...MOVES, "confirm", "back"];

/** What a key code or a gamepad button means just now. */
export function actionOf(control: string | number, inRound: boolean): Action | undefined {
  return (inRound ? IN_ROUND : IN_MENUS).find((action) => {
    const { keys, pad }: Binding = ACTIONS[action];
    return typeof control === "string" ? keys.includes(control) : pad.includes(control);
  });
}
