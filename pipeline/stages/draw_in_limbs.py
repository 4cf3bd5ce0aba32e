"""Brings arms and wings closer to the body, where their spread would make it small."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from pipeline.gltf.pose import Pose, blend
from pipeline.gltf.transforms import Y, Z
from pipeline.rig.anatomy import Chain, Hinge, marker
from pipeline.rig.clip_faults import TORN, frames_of
from pipeline.rig.grounding import ground
from pipeline.rig.poser import Poser
from pipeline.rig.posture import draw_in
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.roles import REACTIONS
from pipeline.rig.room import Room
from pipeline.rig.sizing import scales_of
from pipeline.support.findings import Notes

_AMOUNTS = (0.3, 0.5, 0.7, 0.85)


def draw_in_limbs(rigged: RiggedModel, posture: float | None, room: Room | None, notes: Notes) -> RiggedModel:
    """Takes a model with all its clips. A stated posture of 0 leaves it alone."""
    if room is None or posture == 0 or not _limbs(rigged):
        return rigged
    best, skin = rigged, rigged.skeleton.skin
    for amount in _AMOUNTS:
        if _tallest(best, room) > (1.03 if best is rigged else 1.06) * room.lowest:
            break
        tried = _drawn_in(rigged, amount)
        if any(
            skin.torn(frames_of(new.sampled, 4)) > skin.torn(frames_of(old.sampled, 4)) + TORN
            for new, old in zip(tried.ready.values(), rigged.ready.values(), strict=True)
        ):
            break
        best = tried if _tallest(tried, room) > 1.03 * _tallest(best, room) else best
    if best is not rigged:
        what = "wings are folded" if rigged.skeleton.wings else "arms are held"
        notes.decide("limbs", f"Its {what} closer to its body, so that it can be larger.")
    return best


def _tallest(rigged: RiggedModel, room: Room) -> float:
    """Of the trunk: a raised tail or wing makes a body tall without making it large."""
    anatomy, outline = rigged.skeleton.anatomy, rigged.skeleton.body.outline
    trunk = outline.posed(rigged.stance)[
        0, ~np.isin(outline.owners, anatomy.appendages if anatomy else []), 1
    ]
    poses = [frames_of(clip.sampled, 21) for role, clip in rigged.ready.items() if role.kind not in REACTIONS]
    # An arm swings widest on its way from one clip to another.
    first, second = np.mgrid[0:21:2, 0:21:4].reshape(2, -1)
    fades = [blend(other.frames(first), one.frames(second), 0.5) for one, other in combinations(poses, 2)]
    return scales_of(room, outline.posed(Pose.joined([*poses, *fades])), rigged.height).at_most * float(
        trunk.max()
    )


def _limbs(rigged: RiggedModel) -> tuple[Chain, ...]:
    skeleton, body = rigged.skeleton, rigged.skeleton.body
    if skeleton.anatomy is not None:
        return skeleton.anatomy.wings or skeleton.anatomy.arms
    return tuple(
        Chain((Hinge(arm.upper, body.subtree(arm.upper)),), marker(body, *skeleton.extremity(arm)))
        for arm in skeleton.arms or ()
    )


def _drawn_in(rigged: RiggedModel, amount: float) -> RiggedModel:
    body, ready = rigged.skeleton.body, {}
    toward = 0.75 * Y - 0.65 * Z if rigged.skeleton.wings else 0.5 * Z - 0.6 * Y
    for role, clip in rigged.ready.items():
        draw_in(poser := Poser(body, clip.sampled.pose), _limbs(rigged), toward, amount)
        ready[role] = replace(clip, sampled=ground(body, role.kind, replace(clip.sampled, pose=poser.pose())))
    return replace(rigged, ready=ready)
