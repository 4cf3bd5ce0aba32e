"""Tripo's biped skeleton, fitted to a monster's joints."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .space import MIRROR, UP, Array, Point

SIDES = (("R_", 1), ("L_", -1))
"""A bone's prefix, and the sign of X on that side."""


@dataclass(frozen=True)
class Bone:
    parent: str | None
    head: Array
    tail: Array


def other_side(name: str) -> str:
    return "L_" + name[2:] if name.startswith("R_") else name


class Skeleton(dict[str, Bone]):
    """Parents come before their children."""

    def chain(self, parent: str | None, names: Sequence[str], joints: Sequence[Point]) -> None:
        """Adds bones end to end, from one more joint than names. A right bone brings its left twin."""
        for name, head, tail in zip(names, np.array(joints[:-1]), np.array(joints[1:]), strict=True):
            self[name] = Bone(parent, head, tail)
            if parent and other_side(name) != name:
                self[other_side(name)] = Bone(other_side(parent), head * MIRROR, tail * MIRROR)
            parent = name

    def pivot(self, parent: str | None, name: str, head: Point, along: Point = UP) -> None:
        self.chain(parent, [name], [head, np.add(head, np.multiply(along, 0.3))])


def biped(hip: Point, neck: Point, arm: Sequence[Point], leg: Sequence[Point]) -> Skeleton:
    """`arm` is shoulder, elbow, wrist and fingertips; `leg` is hip joint, knee, ankle, ball and toe tip."""
    bones = Skeleton()
    spine = [np.add(hip, np.subtract(neck, hip) * share) for share in (0, 0.25, 0.55, 0.88, 0.94, 1)]
    bones.pivot(None, "Root", (0, 0, 0))
    bones.pivot("Root", "Hip", hip)
    bones.pivot("Hip", "Pelvis", hip)
    bones.chain("Hip", ["Waist", "Spine01", "Spine02", "NeckTwist01", "NeckTwist02"], spine)
    bones.pivot("NeckTwist02", "Head", neck)
    collar = np.multiply(arm[0], (0.25, 1, 1))
    bones.chain("Spine02", ["R_Clavicle", "R_Upperarm", "R_Forearm", "R_Hand"], [collar, *arm])
    bones.chain("Pelvis", ["R_Thigh", "R_Calf", "R_Foot", "R_ToeBase"], leg)
    for name in ("R_Upperarm", "R_Forearm", "R_Thigh", "R_Calf"):
        head, tail = bones[name].head, bones[name].tail
        bones.chain(name, [f"{name}Twist01", f"{name}Twist02"], [head, (head + tail) / 2, tail])
    return bones
