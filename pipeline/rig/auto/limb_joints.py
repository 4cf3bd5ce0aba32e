"""Where the joints of a leg, an arm or a wing go, along the line through its flesh."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import dot, length, unit
from pipeline.rig.auto.bones import Bone, chain
from pipeline.rig.auto.line import MIRROR, Line
from pipeline.rig.auto.solid import Solid

_LEAST_BEND = 0.025
"""In lengths of the limb. A straight limb gives inverse kinematics no way to bend."""
_TWINS = 0.06
"""In body sizes. Limbs whose joints are this near each other's images are made exact twins."""


def at_bends(line: Line, shares: tuple[float, float], slack: float) -> Floats:
    """Both ends, and two joints near `shares` of its length that follow its bends most closely."""
    samples, shifts = np.linspace(0, 1, 25), np.linspace(-slack, slack, 7)
    points = line.at_share(samples)

    def misfit(shift: tuple[float, float]) -> float:
        knots = np.array([0, *np.add(shares, shift), 1])
        fitted = np.stack([np.interp(samples, knots, values) for values in line.at_share(knots).T], axis=1)
        return float(length(fitted - points).mean() / max(line.length, 1) + 0.6 * np.square(shift).sum())

    return line.at_share([0, *np.add(shares, min(product(shifts, shifts), key=misfit)), 1])


def bent(solid: Solid, joints: Floats, toward: Floats) -> Floats:
    """With the second joint to that side of the line from the first to the third, if the flesh allows."""
    span = joints[2] - joints[0]
    way = unit(toward - unit(span) * (toward @ unit(span)))
    lacking = _LEAST_BEND * length(span) - dot(joints[1] - joints[0], way)
    room = solid.depth[solid.nearest(joints[:3])] * 0.6
    result = joints.copy()
    result[1] += way * np.clip(lacking, 0, room[1])
    # What the knee has no room for, the hip and the ankle make up.
    result[[0, 2]] -= np.outer(np.clip(lacking - room[1], 0, room[[0, 2]]), way)
    return result


def paired(solid: Solid, names: Sequence[str], parent: str, left: Floats, right: Floats) -> list[Bone]:
    """A chain on each side, named Left… and Right…"""
    middle = (left + right * MIRROR) / 2
    is_twin = length(left - right * MIRROR)[:-1].max() < _TWINS * solid.size
    if is_twin and solid.holds([middle[:-1], middle[:-1] * MIRROR]).all():
        left, right = middle, middle * MIRROR
    return [
        bone
        for side, joints in (("Left", left), ("Right", right))
        for bone in chain([side + name for name in names], parent, inside(solid, joints))
    ]


def inside(solid: Solid, points: Floats) -> Floats:
    return np.where(solid.holds(points)[..., None], points, solid.points[solid.nearest(points)])
