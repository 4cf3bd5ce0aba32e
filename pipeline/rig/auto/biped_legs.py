"""A biped's hip joints, knees, ankles and toes."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import X, Y, Z
from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.limb_joints import bent, inside
from pipeline.rig.auto.limbs import Pair
from pipeline.rig.auto.line import Line, straight
from pipeline.rig.auto.solid import Solid

_USUAL_HIPS = 0.6
"""Their height over that of the shoulders."""


def leg_joints(anatomy: Anatomy, shoulders: float) -> tuple[Floats, Floats]:
    """Left, then right. `shoulders` is their height."""
    solid = anatomy.solid
    if anatomy.legs:
        hips = _hip_height(solid, anatomy.legs[0], shoulders)
        lines = [leg.whole for leg in anatomy.legs[0]]
    else:
        hips = _USUAL_HIPS * shoulders
        lines = [_guessed(solid, side, hips) for side in (1, -1)]
    left, right = (_joints(solid, line, hips) for line in lines)
    return left, right


def _hip_height(solid: Solid, legs: Pair, shoulders: float) -> float:
    """Above the crotch. Thighs that touch, or a skirt, hide that, so the usual proportion counts too."""
    levels = np.arange(0.12 * shoulders, 0.7 * shoulders + 1)
    left, right = (np.array([_at_height(leg.whole, level) for level in levels]) for leg in legs)
    middles = (left + right) / 2
    middles[:, 1] = levels
    between = np.where(solid.holds(middles), solid.depth[solid.nearest(middles)], 0)
    own = solid.depth[solid.nearest(left)]
    joined = np.flatnonzero(between < 0.6 * own)
    # Depth builds up over some way above the crotch.
    crotch = levels[joined[-1]] - 0.6 * own[joined[-1]] if len(joined) else 0.4 * shoulders
    found = crotch + 0.1 * shoulders
    return float(np.clip(found + 0.25 * (_USUAL_HIPS * shoulders - found), 0.3 * shoulders, 0.66 * shoulders))


def _place_at_height(line: Line, level: float) -> float:
    """Where it first comes down to `level`. A toe may rise above that again."""
    heights = line.points[:, 1]
    low = np.flatnonzero((heights < level) & (np.arange(len(heights)) >= heights.argmax()))
    return float(line.along[max(low[0] - 1, 0)]) if len(low) else line.length


def _at_height(line: Line, level: float) -> Floats:
    return line.at(_place_at_height(line, level))


def _joints(solid: Solid, line: Line, hips: float) -> Floats:
    thigh, top = _at_height(line, 0.72 * hips), _at_height(line, hips)
    hip = inside(solid, np.array([max(0.85 * thigh[0], top[0], key=abs), hips, (top[2] + thigh[2]) / 2]))
    shin = _at_height(line, 0.22 * hips)
    level = float(np.clip(0.9 * solid.depth[solid.nearest(shin)], 0.11 * hips, 0.22 * hips))
    ankle = _at_height(line, level + 0.05 * hips)
    # The route to a short leg's toes cuts the corner, but an ankle is never far ahead of its shin.
    ankle[2] = min(ankle[2], _at_height(line, 0.55 * hips)[2] + 0.05 * hips)
    ankle = inside(solid, ankle * (1 - Y) + Y * level)
    knee = _at_height(line, (level + hips) / 2)
    toe = _toe(solid, ankle, hips)
    ball = inside(solid, (ankle + 0.62 * (toe - ankle)) * (1 - Y) + Y * toe[1])
    return bent(solid, np.array([hip, knee, ankle, ball, toe]), Z)


def _toe(solid: Solid, ankle: Floats, hips: float) -> Floats:
    near = solid.distances([solid.nearest(ankle)], 0.4 * hips + 3) < np.inf
    foot = solid.points[near & (solid.points[:, 1] <= ankle[1] + 0.5) & (solid.points[:, 0] * ankle[0] >= 0)]
    if not len(foot):
        return np.asarray(ankle + Z)
    merits = foot[:, 2] - 0.5 * np.abs(foot[:, 0] - ankle[0]) - 0.3 * foot[:, 1]
    return np.asarray(foot[merits >= merits.max() - 1.5].mean(axis=0))


def _guessed(solid: Solid, side: int, hips: float) -> Line:
    """Down the middle of one half of a robe, or of legs that are pressed together."""
    ends = []
    for level in (hips, 0.1 * hips):
        gaps = np.abs(solid.points[:, 1] - level) + solid.size * (side * solid.points[:, 0] < 0)
        half = gaps <= gaps.min() + 1
        ends.append(np.average(solid.points[half], 0, solid.depth[half]) + 0.5 * side * X)
    return straight(solid, ends[0], ends[1] * (1 - Y))
