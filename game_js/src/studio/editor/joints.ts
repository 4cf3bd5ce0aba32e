/** Moving the joints of a rig that was made here. Places are in the source's own axes and units. */

import { Matrix4, Vector3 } from "three";
import type { Choices, Point, Rig } from "../shapes";

type Joints = NonNullable<Choices["joints"]>;

/** As in character.toml: enough for a thousandth of the rig's size. */
const DIGITS = 4;

export function placeOf(rig: Rig, joints: Joints | null, name: string): Vector3 {
  return new Vector3(...(joints?.[name] ?? rig.joints.find((joint) => joint.name === name)?.placed ?? []));
}

export function sizeOf({ joints }: Rig): number {
  const along = (axis: 0 | 1 | 2) => joints.map(({ placed }) => placed[axis]);
  return Math.max(...([0, 1, 2] as const).map((axis) => Math.max(...along(axis)) - Math.min(...along(axis))));
}

export function twinOf(rig: Rig, name: string): string | undefined {
  const other = name.replace(/^(Left|Right)/, (side) => (side === "Left" ? "Right" : "Left"));
  return other !== name && rig.joints.some((joint) => joint.name === other) ? other : undefined;
}

/** One that is back where it was placed, to within rounding, is not. */
export function movedJoints(rig: Rig, joints: Joints | null): string[] {
  const rounding = 10 ** -decimals(rig);
  return rig.joints
    .filter(({ name, placed }) => placeOf(rig, joints, name).distanceTo(new Vector3(...placed)) > rounding)
    .map(({ name }) => name);
}

/** Mirrored, its twin makes the same move the other way, and a joint with no twin keeps to the middle. */
export function withJoint(
  rig: Rig,
  joints: Joints | null,
  name: string,
  to: Vector3,
  isMirrored: boolean,
): Joints {
  const frame = new Matrix4().fromArray(rig.frame);
  const inFrame = (joint: string) => placeOf(rig, joints, joint).applyMatrix4(frame);
  const written = (place: Vector3): Point => {
    const { x, y, z } = place.applyMatrix4(frame.clone().invert());
    const tidy = (value: number) => Number(value.toFixed(decimals(rig)));
    return [tidy(x), tidy(y), tidy(z)];
  };
  const move = to.clone().applyMatrix4(frame).sub(inFrame(name));
  const twin = isMirrored ? twinOf(rig, name) : undefined;
  if (isMirrored && !twin) move.x = 0;
  const changed = { ...joints, [name]: written(inFrame(name).add(move)) };
  if (twin) changed[twin] = written(inFrame(twin).add(move.setX(-move.x)));
  return changed;
}

export function withoutJoints(joints: Joints | null, names: (string | undefined)[]): Joints | null {
  const left = Object.entries(joints ?? {}).filter(([name]) => !names.includes(name));
  return left.length ? Object.fromEntries(left) : null;
}

function decimals(rig: Rig): number {
  return Math.max(0, DIGITS - 1 - Math.floor(Math.log10(sizeOf(rig))));
}
