/** What the rest of the game uses of the simulation. */

export { targets } from "./aim";
export { normaliseBlock } from "./block";
export { quantiseStick } from "./compass";
export { createRound, NO_INPUT, step } from "./round";
export * from "./types";
