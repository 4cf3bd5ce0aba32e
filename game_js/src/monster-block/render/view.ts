import type { Point } from "../sim/types";

export const CAMERA_START = { x: 35, y: 37, z: 41 } as const;
export const CAMERA_TARGET = { x: 0, y: 0.4, z: 0 } as const;
/** The yaw of something that faces the camera. */
export const CAMERA_YAW = Math.atan2(CAMERA_START.x, CAMERA_START.z);

const groundDistance = Math.hypot(CAMERA_START.x, CAMERA_START.z);
const away = { x: -CAMERA_START.x / groundDistance, z: -CAMERA_START.z / groundDistance };

/** The direction on the ground that the player sees as so much right and so much up. */
export function screenToGround(right: number, up: number): Point {
  return { x: up * away.x - right * away.z, z: up * away.z + right * away.x };
}
