"""A skeleton as the rigger places it: named bones, each from its joint to an end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pipeline.gltf.model import Floats


@dataclass(frozen=True, eq=False)
class Bone:
    name: str
    parent: str | None
    joint: Floats
    end: Floats
    carries: bool = True
    """False for one that only completes the hierarchy, where there is no limb to move."""


def chain(names: Sequence[str], parent: str | None, points: Iterable[Floats]) -> list[Bone]:
    """`points` are the joints, then the last bone's end."""
    joints = list(points)
    parents = [parent, *names[:-1]]
    return [Bone(*each) for each in zip(names, parents, joints[:-1], joints[1:], strict=True)]


def numbered(name: str, count: int) -> list[str]:
    return [f"{name}{number or ''}" for number in range(count)]


def mapped(bones: Iterable[Bone], change: Callable[[Floats], Floats]) -> list[Bone]:
    return [replace(bone, joint=change(bone.joint), end=change(bone.end)) for bone in bones]


def with_joints(bones: Sequence[Bone], joints: Mapping[str, Sequence[float]]) -> list[Bone]:
    """A bone that ended at a moved joint still does."""
    moves = [(bone.joint, np.array(joints[bone.name], float)) for bone in bones if bone.name in joints]

    def end_of(bone: Bone) -> Floats:
        return next((to for start, to in moves if np.array_equal(start, bone.end)), bone.end)

    return [
        replace(bone, joint=np.array(joints.get(bone.name, bone.joint), float), end=end_of(bone))
        for bone in bones
    ]
