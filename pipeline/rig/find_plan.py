"""Which body plan a creature has, from its limbs and its mesh's shape together."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import length
from pipeline.rig.branches import Frame
from pipeline.rig.plans import Plan


def find_plan(frame: Frame, legs: int, has_arms: bool, has_wings: bool, has_fused_arms: bool) -> Plan:
    cloud = frame.place(frame.skin.scattered(1500))
    width, height, long = frame.extent
    if has_wings or (legs == 0 and _has_spread_wings(cloud)):
        return "winged"
    if legs > 2:
        return "many-legged" if legs > 4 else "quadruped"
    if _has_upright_tail_fin(cloud) and long > 1.15 * height and legs == 0:
        return "fish"
    if long > 4 * height or (legs == 0 and not has_arms and _slenderness(frame, cloud) > 9):
        return "serpent"
    if legs == 2:
        # Arms that cannot leave a deep body are a bird's folded wings.
        return "winged" if has_fused_arms and long > 0.6 * height else "biped"
    # Morph targets can move legs that have no bones.
    if len(frame.skin.body.bones) < 3 and long > 1.15 * height and not _is_smooth_below(cloud):
        return "quadruped"
    if long < 1.8 * max(width, height):
        return "blob"
    return "serpent" if not has_arms and _slenderness(frame, cloud) > 5 else "fish"


def _has_spread_wings(cloud: Floats) -> bool:
    """Far out on both sides it is thin, broad and nearly level."""
    half = np.abs(cloud[:, 0]).max()
    outer = cloud[cloud[:, 0] > 0.45 * half]
    if (
        len(outer) < 0.06 * len(cloud)
        or 2 * half < 0.6 * np.ptp(cloud[:, 2])
        or 2 * half < 1.3 * np.ptp(cloud[:, 1])
    ):
        return False
    thin, broad, _ = np.sqrt(np.linalg.eigvalsh(np.cov(outer.T)).clip(0))
    return bool(thin < 0.35 * broad and np.ptp(outer[:, 1]) < 1.3 * np.ptp(outer[:, 0]))


def _has_upright_tail_fin(cloud: Floats) -> bool:
    rear = cloud[cloud[:, 2] < cloud[:, 2].min() + 0.12 * np.ptp(cloud[:, 2])]
    return bool(np.ptp(rear[:, 1]) > max(2.5 * np.ptp(rear[:, 0]), 0.3 * np.ptp(cloud[:, 1])))


def _is_smooth_below(cloud: Floats) -> bool:
    """A body on legs touches the ground at both ends, and not between them."""
    along = cloud[cloud[:, 1] < 0.15 * np.ptp(cloud[:, 1]), 2]
    return len(along) < 2 or bool(np.diff(np.sort(along)).max() < 0.2 * np.ptp(cloud[:, 2]))


def _slenderness(frame: Frame, cloud: Floats) -> float:
    """The length of its longest line of bones, however that is coiled, over the body's radius."""
    body, tree = frame.skin.body, frame.tree
    middles = frame.place(body.middles)

    def along(start: int, end: int) -> float:
        return float(
            length(np.diff(middles[[n for n in tree.path(start, end) if n in body.bones]], axis=0)).sum()
        )

    first = max(body.bones, key=lambda bone: along(body.bones[0], bone))
    last = max(body.bones, key=lambda bone: along(first, bone))
    line = middles[[node for node in tree.path(first, last) if node in body.bones]]
    if len(line) < 3:
        return 0
    steps = np.linspace(0, len(line) - 1, 6 * len(line))
    dense = np.column_stack([np.interp(steps, np.arange(len(line)), column) for column in line.T])
    radius = float(np.median(length(cloud[::3, None] - dense).min(axis=1)))
    return along(first, last) / max(radius, 1e-9)
