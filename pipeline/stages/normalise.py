"""Grounds each clip, and makes idle's first frame one unit high and centred: all measured on posed
vertices.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from pipeline.errors import InputError
from pipeline.findings import ROLES, Role
from pipeline.gltf.model import Floats, Model, Track
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import IDENTITY, Y, compose, rigid
from pipeline.rig.body import Body, extend, moved, wrap
from pipeline.rig.loops import start_at
from pipeline.rig.take import Take, clip_of

_SINK = 0.008
"""How far, in heights, a toe may dip under the ground before the body is lifted."""
_STILL = 0.005


def ground(body: Body, role: Role, take: Take) -> Take:
    """By itself, because an in-place export sinks some clips and not others."""
    halves = np.interp(np.arange(2 * len(take.times) - 1) / 2, np.arange(len(take.times)), take.times)
    lows = body.outline.posed(take.at(halves))[..., 1].min(axis=1)
    at_keys = lows[::2]
    if role == "idle" and at_keys[0] - lows.min() > _SINK:
        # The first frame must stand on the ground, so a bouncing idle starts where it lands.
        frame = int(np.argmin(at_keys[:-1].round(4)))
        take = start_at(take, frame)
        lift = np.full(len(take.times), -at_keys[frame])
    elif role == "claw":
        # A weapon or tail that dips lifts the body only for that moment, or the feet would float throughout.
        around = np.minimum(at_keys, np.minimum(np.append(lows[1::2], np.inf), np.append(np.inf, lows[1::2])))
        lift = np.maximum(-np.median(at_keys), -around - _SINK)
    else:
        lift = np.full(len(take.times), -at_keys[0] if role == "idle" else -lows.min())
    return replace(take, pose=moved(body, take.pose, rigid(translation=np.outer(lift, Y))))


def normalise(body: Body, takes: Mapping[Role, Take]) -> tuple[Model, float]:
    """The model with just these clips, resting in idle's first frame; and the factor that it was scaled
    by.
    """
    first = takes["idle"].pose.frames([0])
    points = body.surface.posed(first)[0]
    low, high = points.min(axis=0), points.max(axis=0)
    if not high[1] - low[1] > 1e-3:
        raise InputError(
            body.model.name,
            "it has no height in the first frame of its idle: it is flat, or scaled to nothing.",
            "Export it standing up along +Y, or choose another clip with --idle.",
        )
    factor = 1 / float(high[1] - low[1])
    pivot = (low + high) / 2 * [1, 0, 1] + low * Y
    model = wrap(_resting_in(body.model, first), compose(-pivot * factor, IDENTITY, np.full(3, factor)))
    model = wrap(model, np.eye(4))
    clips = []
    for role in ROLES:
        take = takes[role]
        clip = clip_of(model, role, replace(take, pose=extend(take.pose, model)), body.live)
        # A clip lasts as long as its tracks, and gltfpack cuts a still track to one key.
        if take.squash is not None or np.ptp(body.outline.posed(take.pose), axis=0).max() * factor < _STILL:
            clip = replace(clip, tracks=(*clip.tracks, _squash(len(model.nodes) - 1, take)))
        clips.append(clip)
    return replace(model, clips=tuple(clips)), factor


def _squash(node: int, take: Take) -> Track:
    scales: Floats = 1 + np.outer(np.sin(np.pi * take.times / take.times[-1]), Y) * 0.005
    scales = scales if take.squash is None else take.squash
    return Track(node, "scale", take.times.astype(np.float32), scales.astype(np.float32))


def _resting_in(model: Model, pose: Pose) -> Model:
    nodes = tuple(
        replace(
            node,
            translation=pose.translation[0, index],
            rotation=pose.rotation[0, index],
            scale=pose.scale[0, index],
            weights=pose.weights[index][0] if index in pose.weights else None,
        )
        for index, node in enumerate(model.nodes)
    )
    return replace(model, nodes=nodes)
