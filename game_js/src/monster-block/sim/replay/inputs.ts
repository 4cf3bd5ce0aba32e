import { STICK_DIRECTIONS } from "../compass";
import { NO_INPUT } from "../round";
import type { Input } from "../types";
import { type Coder, codeNumber } from "./coder";

const DIRECTION_BITS = 5;

/** Codes `count` ticks of input, each as its change from the one before. To decode, give no `inputs`. */
export function codeInputs(code: Coder, count: number, inputs: readonly Input[] = []): Input[] {
  const nextStick = stickCoder(code);
  const nextClaw = buttonCoder(code, "claw");
  return Array.from({ length: count }, (_, tick) => {
    const input = inputs[tick] ?? NO_INPUT;
    return {
      stick: nextStick(input.stick),
      claw: nextClaw(input.claw),
      grab: code("grab", input.grab),
      stomp: code("stomp", input.stomp),
    };
  });
}

/** Hands have a rhythm, so the odds of a change depend on the order of magnitude of the wait. */
function ageClass(ticks: number): number {
  return 32 - Math.clz32(Math.min(ticks, 32));
}

function buttonCoder(code: Coder, name: string): (held: boolean) => boolean {
  let held = false;
  let age = 0;
  return (next) => {
    const changed = code(`${name} ${held} ${ageClass(age)}`, next !== held);
    age = changed ? 0 : age + 1;
    held = held !== changed;
    return held;
  };
}

function stickCoder(code: Coder): (stick: number) => number {
  let stick = 0;
  let lastPushed = 1;
  let age = 0;
  return (next) => {
    if (!code(`stick ${ageClass(age++)}`, next !== stick)) return stick;
    age = 0;
    if (stick !== 0 && code("rest", next === 0)) {
      stick = 0;
      return stick;
    }
    const swing = codeNumber(code, "swing", DIRECTION_BITS, (next - lastPushed) & (STICK_DIRECTIONS - 1));
    lastPushed = ((lastPushed - 1 + swing) % STICK_DIRECTIONS) + 1;
    stick = lastPushed;
    return stick;
  };
}
