"""Which way a character faces, from its skeleton and from where its run takes it."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import Y, Z, length, unit
from pipeline.rig.heading import LEVEL, Clue, Facing, degrees_of, direction, facing_along
from pipeline.rig.skeleton import Skeleton


def find_facing(skeleton: Skeleton, pace: Floats | None = None) -> Facing:
    """`pace` is the run's velocity in body sizes a second.

    The limbs give the line, and every clue votes on its ends.
    """
    if skeleton.anatomy is not None:
        return replace(skeleton.anatomy.facing, degrees=degrees_of(skeleton.anatomy.forward(skeleton.body)))
    clues = [*_skeleton_clues(skeleton), *_shape_clues(skeleton)]
    if pace is not None and length(pace) > 0.1:
        clues.append(Clue(unit(pace), 3, "the way that it runs"))
    line = _line_from_limbs(skeleton)
    if line is None:
        line = max(clues, key=lambda clue: clue.weight).direction if clues else Z
    return facing_along(skeleton.body, line, clues)


def _line_from_limbs(skeleton: Skeleton) -> Floats | None:
    spans = [skeleton.across(pair) for pair in skeleton.pairs]
    across = sum((span if span @ spans[0] >= 0 else -span for span in spans), np.zeros(3))
    return unit(np.cross(across, Y)) if length(across) > 0.02 * skeleton.body.size else None


def _skeleton_clues(skeleton: Skeleton) -> list[Clue]:
    body, clues = skeleton.body, []
    if body.model.stated_facing is not None:
        clues.append(Clue(direction(body.model.stated_facing), 2.5, "its file format"))
    if skeleton.labelled:
        left = np.sum([skeleton.across(pair) for pair in skeleton.labelled], axis=0)
        # A mirrored export keeps its labels, on the other sides.
        handedness = np.sign(np.linalg.det(body.world[skeleton.labelled[0][0].upper]))
        clues.append(Clue(unit(np.cross(left, Y)) * handedness, 2.5, "its left and right limbs"))
    return clues


def _shape_clues(skeleton: Skeleton) -> list[Clue]:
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
            clues.append(Clue(unit(offset), weight * min(1.0, float(length(offset)) / full), name))
    return clues
