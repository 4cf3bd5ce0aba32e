"""Mending what an export's rest pose gets wrong, before anything is measured on it."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats, Model
from pipeline.gltf.pose import Pose, clip_span, rest_pose, sample, world_matrices
from pipeline.gltf.transforms import Y, between, decompose, length, matrix_inverse, rigid, unit
from pipeline.rig.body import Body, body_of, moved
from pipeline.rig.names import listed
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.skeleton import Skeleton, identify_limbs
from pipeline.support.findings import Notes


def fix_rest_pose(model: Model, notes: Notes) -> RiggedModel:
    """Identifies the skeleton, standing upright, with nothing left behind when it moves."""
    return RiggedModel(_upright(_attach_strays(body_of(model), notes), notes))


def _upright(body: Body, notes: Notes) -> Skeleton:
    opening = _opening_pose(body)
    if opening is not None:
        body = _trust_clips_above_roots(body, opening)
    skeleton = identify_limbs(body)
    up = _up(skeleton, body.world)
    if up is None or up @ Y > 0.5:
        return skeleton
    axes = np.vstack([np.eye(3), -np.eye(3)])
    nearest = axes[np.argmax(axes @ up)]
    raising = rigid(between(nearest if nearest @ up > 0.95 else up, Y))
    in_clips = None if opening is None else _up(skeleton, world_matrices(body.model, opening)[0])
    if in_clips is not None and in_clips @ Y > 0.5:
        return identify_limbs(replace(body, neutral=moved(body, body.neutral, raising)))
    (notes.decide("skeleton", "It was lying down, as a Z-up export does, and was stood on its feet."))
    return identify_limbs(body.within(raising))


def _attach_strays(body: Body, notes: Notes) -> Body:
    """Hangs on the nearest bone what no bone moves, such as the vertices that Blender gives to
    neutral_bone.
    """
    model = body.model
    bones = set(body.bones)
    joints = {joint for skin in model.skins for joint in skin.joints}
    strays = [
        bone
        for bone in body.bones
        if not body.children[bone]
        and not (bones | joints) & set(body.ancestry(bone)[1:])
        and not _moves(model, bone)
    ]
    held = [bone for bone in body.bones if bone in joints and bone not in strays]
    if not strays or len(held) < max(4, len(strays)):
        return body
    nodes = list(model.nodes)
    for stray in strays:
        own = body.vertices_of([stray])
        if length(own - body.middles[stray]).max() < 0.3 * body.size:
            parent = held[int(np.argmin(length(body.middles[held] - body.middles[stray])))]
        else:
            parent = min(held, key=lambda bone: len(body.ancestry(bone)))
        translation, rotation, scale = decompose(matrix_inverse(body.world[parent]) @ body.world[stray])
        nodes[stray] = replace(
            nodes[stray], parent=parent, translation=translation, rotation=rotation, scale=scale
        )
    clips = tuple(
        replace(clip, tracks=tuple(t for t in clip.tracks if t.node not in strays or t.path == "weights"))
        for clip in model.clips
    )
    mended = replace(model, nodes=tuple(nodes), clips=clips)
    names = listed([body.label(stray) for stray in strays])
    notes.decide("skeleton", f"No bone moved {names}, which now follows the body.")
    return body.with_model(mended, rest_pose(mended))


def _moves(model: Model, node: int) -> bool:
    return any(
        not np.allclose(track.values, track.values[:1], atol=1e-5)
        for clip in model.clips
        for track in clip.tracks
        if track.node == node and track.path != "weights"
    )


def _opening_pose(body: Body) -> Pose | None:
    clip = next((clip for clip in body.model.clips if np.ptp(clip_span(clip)) > 0), None)
    return None if clip is None else sample(body.model, clip, clip_span(clip)[0])


def _trust_clips_above_roots(body: Body, opening: Pose) -> Body:
    """Some exports turn the armature upright, or scale it, only in their clips."""
    above = body.ancestry(body.roots[0])[1:]
    if not above:
        return body
    change = world_matrices(body.model, opening)[0, above[0]] @ matrix_inverse(body.world[above[0]])
    up = change[:3, 1]
    if length(up) < 1e-9 or (0.8 < length(up) < 1.25 and unit(up) @ Y > 0.5):
        return body
    neutral = body.neutral.map(np.copy)
    neutral.rotation[:, above], neutral.scale[:, above] = opening.rotation[:, above], opening.scale[:, above]
    return replace(body, neutral=neutral)


def _up(skeleton: Skeleton, world: Floats) -> Floats | None:
    """From the feet to the shoulders, for a named biped whose legs and trunk agree on it."""
    if len(skeleton.labelled) < 2:
        return None
    legs, arms = skeleton.labelled
    hips, shoulders = (world[[limb.upper for limb in pair], :3, 3].mean(axis=0) for pair in (legs, arms))
    feet = skeleton.follow(world[None], legs)[0].mean(axis=0)
    return unit(shoulders - feet) if unit(shoulders - hips) @ unit(hips - feet) > 0.8 else None
