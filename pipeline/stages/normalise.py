"""Makes the stance one unit high and centred, and writes the ready clips into the model."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Model, Track
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import IDENTITY, Y, compose
from pipeline.rig.body import extend, wrap
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.sampled_clip import SampledClip, clip_of
from pipeline.support.findings import SETTING, ChoiceError, Finding

_STILL = 0.005


def normalise(rigged: RiggedModel) -> Model:
    """The model rests in its stance, and has only a clip for each role."""
    body, first, (low, high) = rigged.skeleton.body, rigged.stance, rigged.bounds
    if not rigged.height > 1e-3:
        cause = "it has no height in the first frame of its idle: it is flat, or scaled to nothing."
        advice = f"Export it standing up along +Y, or choose another clip with {SETTING}."
        raise ChoiceError(body.model.name, Finding("no-height", cause, rigged.roles[0].name, advice=advice))
    factor = 1 / rigged.height
    pivot = (low + high) / 2 * [1, 0, 1] + low * Y
    model = wrap(_resting_in(body.model, first), compose(-pivot * factor, IDENTITY, np.full(3, factor)))
    model = wrap(model, np.eye(4))
    clips = []
    for role in rigged.roles:
        sampled = rigged.ready[role].sampled
        clip = clip_of(
            model, role.name, replace(sampled, pose=extend(sampled.pose, model)), body.moving_nodes
        )
        # A clip lasts as long as its tracks, and gltfpack cuts a still track to one key.
        if (
            sampled.squash is not None
            or np.ptp(body.outline.posed(sampled.pose), axis=0).max() * factor < _STILL
        ):
            clip = replace(clip, tracks=(*clip.tracks, _squash(len(model.nodes) - 1, sampled)))
        clips.append(clip)
    return replace(model, clips=tuple(clips))


def _squash(node: int, sampled: SampledClip) -> Track:
    scales: Floats = 1 + np.outer(np.sin(np.pi * sampled.times / sampled.times[-1]), Y) * 0.005
    scales = scales if sampled.squash is None else sampled.squash
    return Track(node, "scale", sampled.times.astype(np.float32), scales.astype(np.float32))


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
