/** What the rest of the game uses of the simulation. */

export { type Advice, adviceOf } from "./advice";
export { targets, throwLine } from "./aim";
export { Attempt, type Points } from "./attempt";
export { normaliseBlock } from "./block";
export { createPar, type Par } from "./bot/par";
export { quantiseStick, STICK_DIRECTIONS } from "./compass";
export { type Gain, gainsOf, type Moment, momentOf } from "./gains";
export { LESSONS, type Lesson, lessonAt, lessonsLearned } from "./lessons";
export {
  type DecodedReplay,
  decodeReplay,
  encodeReplay,
  isReplayOf,
  leadingReplay,
  MAX_REPLAY_LENGTH,
  type ReplayFault,
} from "./replay/format";
export { createGhost, type Ghost } from "./replay/ghost";
export { createRound, NO_INPUT, step } from "./round";
export { comboLeft, isPossibleScore } from "./scoring";
export { createTurnInPlace } from "./turn-in-place";
export * from "./types";
