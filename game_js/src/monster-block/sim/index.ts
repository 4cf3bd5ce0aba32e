/** What the rest of the game uses of the simulation. */

export { targets } from "./aim";
export { normaliseBlock } from "./block";
export { createPar, type Par } from "./bot/par";
export { quantiseStick } from "./compass";
export { type DecodedReplay, decodeReplay, encodeReplay, type ReplayFault } from "./replay/format";
export { createGhost, type Ghost } from "./replay/ghost";
export { createRound, NO_INPUT, step } from "./round";
export { createTurnInPlace } from "./turn-in-place";
export * from "./types";
