"""A biped's shoulders, elbows, wrists and fingertips."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import Z, unit
from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.hanging_arms import Outline
from pipeline.rig.auto.limb_joints import at_bends, bent, inside
from pipeline.rig.auto.limbs import Limb
from pipeline.rig.auto.line import Line
from pipeline.rig.auto.solid import Solid

_ELBOW, _WRIST = 0.37, 0.71
"""Shares of the way from the shoulder to the fingertips."""
_UNEVEN = 0.07
"""In heights."""


def arm_lines(anatomy: Anatomy) -> list[Line | None]:
    """From the shoulder to the fingertips: left, then right."""
    whole = [_without_prop(arm) if arm else None for arm in anatomy.arms]
    reach = min((line.length for line in whole if line), default=0)
    lines = []
    for side, arm, line in zip((1, -1), anatomy.arms, whole, strict=True):
        outline = Outline(anatomy.solid, side)
        if (
            arm is None
            or line is None
            or (arm.root[1] > outline.neck and arm.line.length < 0.25 * arm.solid.height)
        ):
            lines.append(outline.arm)
            continue
        holds_more = line.length > 1.2 * reach > 0.4 * anatomy.solid.height
        found = _from_shoulder(anatomy.solid, line.between(0, 1.05 * reach) if holds_more else line)
        lines.append(_with_hidden_part(found, outline))
    # A route that starts far above the other shoulder runs from the head, through what the arm holds there.
    lowest = min((line.points[0, 1] for line in lines if line), default=0)
    return [
        line if line and line.points[0, 1] < lowest + _UNEVEN * anatomy.solid.height else None
        for line in lines
    ]


def arm_joints(solid: Solid, side: int, line: Line | None) -> Floats:
    """An arm that was not found hangs inside the body's side."""
    return bent(solid, _guessed(solid, side) if line is None else at_bends(line, (_ELBOW, _WRIST), 0.06), -Z)


def _without_prop(arm: Limb) -> Line:
    """A sword or a staff is a long, thin run at the end of the arm."""
    line = arm.whole
    thickness = np.median(arm.line.between(0, min(0.6 * arm.line.length, 0.3 * arm.solid.height)).depth)
    hand = line.along[np.flatnonzero(line.depth >= 0.55 * thickness)[-1]]
    wrist, grip = line.at([0.75 * hand, hand])
    turns = unit(grip - wrist) @ unit(line.tip - grip) < 0.5
    is_prop = line.length - hand > 0.2 * line.length and (turns or line.length > 0.62 * arm.solid.height)
    return line.between(0, hand + 0.5 * thickness) if is_prop else line


def _from_shoulder(solid: Solid, line: Line) -> Line:
    out = np.abs(line.points[:, 0])
    chest = line.depth[: int(np.argmax(out > line.depth)) + 1].max()
    width = max(0.17 * line.length, chest + 0.45 * line.depth_at(0.45 * line.length))
    width = min(width, 0.8 * out[line.along <= 0.6 * line.length].max())
    arm = line.between(float(line.along[np.argmax(out >= width)]))
    # The route sags toward the middle of the chest, while the arm itself runs straight to the shoulder.
    near, far = arm.at_share([0.18, 0.38])
    shoulder = arm.points[0].copy()
    shoulder[1] += max(near[1] + 0.9 * (near[1] - far[1]) - shoulder[1], 0)
    return arm.between(0.18 * arm.length).starting_at(inside(solid, shoulder))


def _with_hidden_part(found: Line, outline: Outline) -> Line:
    """A route shows only the part of a hanging arm that is free of the body."""
    shoulder, hanging, radius = outline.shoulder, outline.arm, outline.radius
    if found.length > 0.5 * shoulder[1]:
        return found
    is_stub = found.length < 0.22 * shoulder[1]
    hangs = abs(found.tip[0]) < abs(shoulder[0]) + 0.6 * (shoulder[1] - found.tip[1])
    ends_early = (
        hanging
        and hanging.tip[1] < found.tip[1] - 1.5 * radius
        and abs(found.tip[2] - shoulder[2]) < 3 * radius
    )
    if hanging and (is_stub or (hangs and ends_early)):
        return hanging
    lower = found.between(0.3 * found.length)
    is_higher = shoulder[1] > found.points[0, 1] + 0.7 * radius and found.tip[1] < found.points[0, 1]
    if hangs and is_higher and outline.is_fleshy(np.linspace(shoulder, lower.points[0], 20)):
        return lower.starting_at(shoulder)
    return found


def _guessed(solid: Solid, side: int) -> Floats:
    joints = []
    for level in np.array([0.78, 0.62, 0.48, 0.4]) * solid.height:
        gaps = np.abs(solid.points[:, 1] - level)
        layer = solid.points[gaps <= gaps.min() + 1]
        joints.append([0.7 * side * (side * layer[:, 0]).max(), level, layer[:, 2].mean()])
    return inside(solid, np.array(joints))
