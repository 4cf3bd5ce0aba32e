"""What an eye would see wrong with a clip that is cut and grounded. The body faces +Z."""

from collections.abc import Callable

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, world_matrices
from pipeline.gltf.transforms import dot, unit
from pipeline.rig.roles import LOOPS, ClipKind
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.skeleton import Skeleton

TORN, SHREDDED = 0.06, 0.16
"""Shares of the surface, overstretched: the most that a pose of ours may add, and what spoils a clip.

Good clips of generated humanoids reach 0.08, at the armpits and between the legs.
"""
_FRAMES = 16


def frames_of(clip: SampledClip, count: int = _FRAMES) -> Pose:
    return clip.at(np.linspace(0, clip.times[-1], count))


def fault_in(skeleton: Skeleton, kind: ClipKind, clip: SampledClip, stance: Pose) -> str | None:
    """The worst one, as the end of a sentence about the clip."""
    pose = frames_of(clip)
    points = skeleton.body.outline.posed(pose)
    faults: dict[str, Callable[[], bool]] = {
        "tears or stretches the skin": lambda: skeleton.skin.torn(frames_of(clip, 6)) > SHREDDED,
        "changes the body's height wildly": lambda: (
            kind != "fall" and _changes_height(skeleton, kind, points)
        ),
        "floats above the ground": lambda: kind in LOOPS and _floats(skeleton, points),
        "leaves the arms held out, as they were modelled": lambda: _has_frozen_arms(skeleton, pose),
        "leaves still what should carry it along": lambda: kind == "run" and _has_no_gait(skeleton, pose),
        "is a blow that goes nowhere": lambda: kind == "blow" and _goes_nowhere(skeleton, points, stance),
    }
    return next((fault for fault, is_present in faults.items() if is_present()), None)


def reach_of(skeleton: Skeleton, points: Floats, stance: Pose) -> Floats:
    """By frame, how far the front is beyond that of the stance. A foot that is set forward does not count."""
    standing = skeleton.body.outline.posed(stance)[0]
    counts = standing[:, 1] > standing[:, 1].min() + (
        0.2 * np.ptp(standing[:, 1]) if skeleton.is_humanoid else -1
    )
    # A lowered weapon does.
    held = [node for arm in skeleton.arms or () for node in skeleton.body.subtree(arm.upper)]
    counts |= np.isin(skeleton.body.outline.owners, held)
    return np.asarray(points[..., 2].max(axis=1) - standing[counts, 2].max())


def _changes_height(skeleton: Skeleton, kind: ClipKind, points: Floats) -> bool:
    """Wings and a tail may go where they like, and so may a body with no legs."""
    body, anatomy = skeleton.body, skeleton.anatomy
    if not skeleton.legs:
        return False
    in_trunk = ~np.isin(body.outline.owners, anatomy.appendages if anatomy else [])
    heights = np.ptp(points[:, in_trunk, 1], axis=1) / np.ptp(body.points[in_trunk, 1])
    usual = float(np.median(heights))
    return bool(heights.max() > 2 or not 0.5 < usual < (1.6 if kind == "blow" or skeleton.wings else 1.3))


def _floats(skeleton: Skeleton, points: Floats) -> bool:
    """Even a bounding run comes back to the ground for a good part of each stride."""
    lows = points[..., 1].min(axis=1) / np.ptp(points[0, :, 1])
    return bool(skeleton.legs and not skeleton.wings and np.quantile(lows, 0.25) > 0.075)


def _has_frozen_arms(skeleton: Skeleton, pose: Pose) -> bool:
    """A creature's are lowered for it."""
    if not skeleton.is_humanoid or skeleton.arms is None:
        return False
    world = world_matrices(skeleton.body.model, pose)
    out = unit(
        skeleton.follow(world, skeleton.arms) - world[..., :3, 3][:, [limb.upper for limb in skeleton.arms]]
    )
    return bool(np.abs(out[..., 0]).min() > 0.95 and _is_still(pose, [limb.upper for limb in skeleton.arms]))


def _has_no_gait(skeleton: Skeleton, pose: Pose) -> bool:
    joints = [node for pair in skeleton.legs for limb in pair for node in limb.nodes]
    joints += skeleton.tail if skeleton.plan in ("serpent", "fish") else ()
    return bool(joints) and not skeleton.wings and _is_still(pose, joints)


def _is_still(pose: Pose, nodes: list[int]) -> bool:
    turns = pose.rotation[:, nodes]
    return bool(np.abs(dot(turns, turns[:1])).min() > np.cos(np.radians(2) / 2))


def _goes_nowhere(skeleton: Skeleton, points: Floats, stance: Pose) -> bool:
    """A humanoid's weapon may be out in front already, and then its swing is the blow."""
    size = skeleton.body.size
    if reach_of(skeleton, points, stance).max() > 0.1 * size:
        return False
    return not skeleton.is_humanoid or bool(np.ptp(points, axis=0).max() < 0.25 * size)
