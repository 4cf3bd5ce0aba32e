"""Arms that would pull the body out of shape: crossed, sunk in, or joined to it by what they hold."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import between, rigid, transform
from pipeline.rig.auto.bones import Bone
from pipeline.rig.skin import triangle_areas

_MOST_TRIANGLES = 6000
_ELASTIC, _MOST_COUNTED = 1.6, 2.4
"""In areas of a triangle. On a fine mesh a crease opens far, but too narrowly to spoil the shape."""
_MOST_GAINED = 0.035
"""The share of the whole surface that one arm may pull out of the skin, beyond what sound skin gives."""
_AIMS = np.array([[0.3, -1, 0], [0.4, -0.2, 1]])
"""Of a left arm that hangs, and that strikes."""


def bound_arms(
    bones: Sequence[Bone],
    points: Floats,
    triangles: Indices,
    joints: NDArray[np.uint8],
    weights: NDArray[np.uint8],
) -> list[str]:
    """The names of their bones. `points` are in the space of the bones, which face +Z."""
    some = triangles[:: len(triangles) // _MOST_TRIANGLES + 1]
    names, whole, bound = [bone.name for bone in bones], triangle_areas(points[some]).sum(), []
    for side, across in (("Left", 1), ("Right", -1)):
        chain = [names.index(side + part) for part in ("Arm", "ForeArm", "Hand")]
        near = some[np.isin(joints[some], chain).any(axis=(1, 2))]
        corners, gained = points[near], 0.0
        shares = [(weights[near] * (joints[near] == bone)).sum(axis=-1)[..., None] / 255 for bone in chain]
        before = triangle_areas(corners)
        for aim in _AIMS * [across, 1, 1]:
            moves = zip(shares, _straightened([bones[bone] for bone in chain], aim), strict=True)
            posed = corners + sum(share * (transform(move, corners) - corners) for share, move in moves)
            gained = max(
                gained, (triangle_areas(posed) - _ELASTIC * before).clip(0, _MOST_COUNTED * before).sum()
            )
        if gained > _MOST_GAINED * whole:
            bound += [side + "Shoulder", *(names[bone] for bone in chain)]
    return bound


def _straightened(arm: list[Bone], aim: Floats) -> list[Floats]:
    """Each bone's matrix, with the whole arm pointing along `aim`."""
    moves = [np.eye(4)]
    for bone in arm[:2]:
        turn = between(bone.end - bone.joint, aim)
        moves.append(rigid(turn, transform(moves[-1], bone.joint)) @ rigid(translation=-bone.joint))
    return [*moves[1:], moves[-1]]
