"""Clips for any rig, made from one standing pose. The body faces +Z and stands on y = 0."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, world_matrices
from pipeline.gltf.transforms import X, Y, about, length, rigid
from pipeline.rig.body import moved, set_world
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.skeleton import Skeleton

Bend = tuple[int, Floats]
"""A node, and by frame a rotation in world axes about its own joint."""


def breathing(skeleton: Skeleton, stance: Pose) -> SampledClip:
    times, phase = _cycle(2.4, 25)
    bends = [*_nod(skeleton, 0.05 * np.sin(phase)), *_wag(skeleton, phase, 0.2)]
    swell = np.sin(phase)
    return SampledClip(
        times, _bent(skeleton, stance, bends, len(times)), 1.0 + np.outer(swell, [-0.01, 0.022, -0.01])
    )


def hop(skeleton: Skeleton, stance: Pose) -> SampledClip:
    """Two hops a loop; legs, where there are any, swing in diagonal pairs."""
    times, phase = _cycle(0.64, 25)
    bends = [*_nod(skeleton, 0.06 * np.sin(2 * phase)), *_wag(skeleton, phase, 0.3)]
    pairs = sorted(skeleton.pairs, key=lambda pair: (pair is skeleton.arms, skeleton.root_of(pair)[2]))
    for row, pair in enumerate(pairs):
        for side, limb in enumerate(pair):
            step = phase + np.pi * (row + side)
            if limb.end is not None and limb.upper not in skeleton.body.ancestry(limb.end):
                continue
            bends.append((limb.upper, about(X, 0.45 * np.sin(step))))
            if limb.lower is not None and pair is not skeleton.arms:
                bends.append((limb.lower, about(X, 0.6 * np.maximum(-np.cos(step), 0))))
    air = np.abs(np.sin(phase))
    lift = np.outer(air, Y) * skeleton.body.size * (0.035 if skeleton.legs else 0.12)
    rocking = rigid(about(X, 0.04 + 0.03 * np.sin(2 * phase)), lift)
    pose = moved(skeleton.body, _bent(skeleton, stance, bends, len(times)), rocking)
    return SampledClip(
        times, pose, 1 + np.outer(air - 0.5, [-0.5, 1, -0.5]) * (0.03 if skeleton.legs else 0.14)
    )


def lunge(skeleton: Skeleton, stance: Pose, seconds: float) -> SampledClip:
    """Rears for an instant, then throws its head, and an arm or foreleg, at what is in front."""
    body = skeleton.body
    progress = np.linspace(0, 1, 22)
    thrust = np.interp(progress, [0, 0.1, 0.29, 0.45, 1], [0, -0.4, 1, 0.85, 0])
    paw = np.interp(progress, [0, 0.14, 0.33, 0.6, 1], [0, 1, 0.55, 0.2, 0])
    bends = [*_nod(skeleton, 0.3 * thrust), *_wag(skeleton, 2 * np.pi * progress, 0.2)]
    if skeleton.arms or len(skeleton.legs) > 1:
        front = skeleton.arms or max(skeleton.legs, key=lambda pair: skeleton.root_of(pair)[2])
        bends.append((front[1].upper, about(X, -1.5 * paw)))
    # A long body tips less, or its nose would go through the ground.
    reach = float(length(body.points * [1, 0, 1]).max())
    pitch = min(0.25, 0.08 * body.size / max(reach, 1e-9))
    tipping = rigid(about(X, pitch * thrust), np.outer(thrust, [0, 0, 0.12 * body.size]))
    pose = moved(body, _bent(skeleton, stance, bends, len(progress)), tipping)
    return SampledClip(progress * seconds, pose, 1 + np.outer(thrust, [0, -0.05, 0.05]))


def _cycle(seconds: float, keys: int) -> tuple[Floats, Floats]:
    return np.linspace(0, seconds, keys), np.linspace(0, 2 * np.pi, keys)


def _nod(skeleton: Skeleton, radians: Floats) -> list[Bend]:
    return [] if skeleton.head is None else [(skeleton.head, about(X, radians))]


def _wag(skeleton: Skeleton, phase: Floats, radians: float) -> list[Bend]:
    each = radians / max(len(skeleton.tail), 1)
    return [(node, about(Y, each * np.sin(phase - 0.5 * n))) for n, node in enumerate(skeleton.tail)]


def _bent(skeleton: Skeleton, stance: Pose, bends: list[Bend], frames: int) -> Pose:
    model = skeleton.body.model
    world = world_matrices(model, stance)[0]
    pose = stance.frames([0] * frames)
    for node, rotation in bends:
        joint, parent = world[node, :3, 3], model.nodes[node].parent
        turned = rigid(rotation, joint) @ rigid(translation=-joint) @ world[node]
        set_world(pose, node, turned, None if parent is None else world[parent])
    return pose
