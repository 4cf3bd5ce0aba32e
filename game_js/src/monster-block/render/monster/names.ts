/** What the pipeline calls the parts of a shipped model. */
export type ClipName = "idle" | "run" | "claw";
export const GRIP = "car_grip";
