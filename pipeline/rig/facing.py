"""Which way a character faces, from its skeleton and from where its run takes it."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import Y, Z, length, unit
from pipeline.rig.motion_stats import LEVEL
from pipeline.rig.skeleton import Skeleton

_SURE = 2.0
"""The weight of evidence that settles it."""
_SNAP = np.cos(np.radians(5))
"""Generated rigs are a few degrees out of true, so a direction this near to one of the rig's axes is
that axis.
"""


@dataclass(frozen=True)
class Facing:
    degrees: float
    """About Y, from +Z toward +X."""
    evidence: tuple[str, ...]
    is_sure: bool


@dataclass(frozen=True, eq=False)
class _Clue:
    direction: Floats
    weight: float
    name: str


def direction(degrees: float) -> Floats:
    return np.array([np.sin(np.radians(degrees)), 0.0, np.cos(np.radians(degrees))])


def find_facing(skeleton: Skeleton, pace: Floats | None = None) -> Facing:
    """`pace` is the run's velocity in body sizes a second.

    The limbs give the line, and every clue votes on its ends.
    """
    clues = [*_skeleton_clues(skeleton), *_shape_clues(skeleton)]
    if pace is not None and length(pace) > 0.1:
        clues.append(_Clue(unit(pace), 3, "the way that it runs"))
    line = _line_from_limbs(skeleton)
    if line is None:
        line = max(clues, key=lambda clue: clue.weight).direction if clues else Z
    # With nothing to go by, glTF's own convention decides, and then Tripo's.
    votes = sum(clue.weight * float(clue.direction @ line) for clue in clues)
    forward = _snapped(skeleton, line * np.sign(votes + 1e-3 * (2 * line[2] + line[0]) or 1))
    evidence = tuple(clue.name for clue in clues if clue.direction @ forward > 0.7)
    return Facing(
        round(float(np.degrees(np.arctan2(forward[0], forward[2]))), 1) % 360,
        evidence,
        abs(votes) >= _SURE * 0.95,
    )


def _line_from_limbs(skeleton: Skeleton) -> Floats | None:
    spans = [skeleton.across(pair) for pair in skeleton.pairs]
    across = sum((span if span @ spans[0] >= 0 else -span for span in spans), np.zeros(3))
    return unit(np.cross(across, Y)) if length(across) > 0.02 * skeleton.body.size else None


def _skeleton_clues(skeleton: Skeleton) -> list[_Clue]:
    body, clues = skeleton.body, []
    if body.model.stated_facing is not None:
        clues.append(_Clue(direction(body.model.stated_facing), 2.5, "its file format"))
    if skeleton.labelled:
        left = np.sum([skeleton.across(pair) for pair in skeleton.labelled], axis=0)
        # A mirrored export keeps its labels, on the other sides.
        handedness = np.sign(np.linalg.det(body.world[skeleton.labelled[0][0].upper]))
        clues.append(_Clue(unit(np.cross(left, Y)) * handedness, 2.5, "its left and right limbs"))
    return clues


def _shape_clues(skeleton: Skeleton) -> list[_Clue]:
    body = skeleton.body
    middle = body.masses @ body.middles
    feet = [limb for pair in skeleton.legs for limb in pair if limb.end is not None]
    toes = [skeleton.extremity(limb)[1] - body.joints[limb.nodes[-1]] for limb in feet]
    head = [] if skeleton.head is None else [body.middles[skeleton.head] - middle]
    tail = [middle - body.tips[node] for node in skeleton.tail[-1:]]
    # Each counts in full once it sticks out by its own share of the body's size.
    parts = ((toes, 0.03, 2.0, "its toes"), (head, 0.3, 2.5, "its head"), (tail, 0.3, 2.0, "its tail"))
    clues = []
    for offsets, full, weight, name in parts:
        offset = np.mean(offsets, axis=0) * LEVEL / body.size if offsets else np.zeros(3)
        if length(offset) > full / 4:
            clues.append(_Clue(unit(offset), weight * min(1.0, float(length(offset)) / full), name))
    return clues


def _snapped(skeleton: Skeleton, forward: Floats) -> Floats:
    """The rig's own axes turn with it, as the world's do not, so a turned copy snaps to the same
    direction.
    """
    body = skeleton.body
    frames = [body.world[node, :3, :3].T for node in reversed(body.ancestry(body.roots[0]))]
    for axis in unit(np.concatenate([*frames, np.eye(3)])):
        if abs(axis[1]) < 0.01 and abs(axis @ forward) > _SNAP:
            return np.asarray(unit(axis * LEVEL) * np.sign(axis @ forward))
    return forward
