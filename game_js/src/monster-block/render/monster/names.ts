/** What the pipeline calls the parts of a shipped model. */
export const CLIPS = ["idle", "run", "claw"] as const;
export type ClipName = (typeof CLIPS)[number];
export const GRIP = "car_grip";
