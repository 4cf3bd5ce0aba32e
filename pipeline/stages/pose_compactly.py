"""Poses a long creature so that it need not be shrunk, over its own clips too."""

from dataclasses import dataclass, replace

import numpy as np

from pipeline.gltf.pose import Pose
from pipeline.rig.anatomy import Anatomy
from pipeline.rig.clip_faults import TORN, frames_of
from pipeline.rig.grounding import ground
from pipeline.rig.poser import Poser
from pipeline.rig.posture import relax, with_posture
from pipeline.rig.rigged_model import RiggedModel
from pipeline.rig.roles import LOOPS
from pipeline.rig.room import Room
from pipeline.rig.sizing import Scales, scales_of
from pipeline.support.findings import Notes

_LEVELS = (0.0, 0.5, 1.0, 2.0)
"""A creature that rears does so fully, as forefeet just off the ground look like a mistake."""


@dataclass(frozen=True)
class _Trial:
    level: float
    scales: Scales
    trunk_height: float
    """Without the tail, which makes a body tall without making it large."""


def pose_compactly(rigged: RiggedModel, stated: float | None, room: Room | None, notes: Notes) -> RiggedModel:
    """Takes a model that faces +Z."""
    body, anatomy = rigged.skeleton.body, rigged.skeleton.anatomy
    if anatomy is None:
        return rigged
    level = stated if stated is not None else 0.0 if room is None else _least_needed(rigged, anatomy, room)
    text = "It is posed compactly, so that it can be larger." if level else "It stands as it was modelled."
    notes.decide("posture", text, "posture", level)
    ready = {}
    for role, clip in rigged.ready.items():
        relax(poser := Poser(body, with_posture(body, anatomy, clip.sampled.pose, level)), anatomy)
        posed = replace(clip.sampled, pose=poser.pose())
        ready[role] = replace(clip, sampled=ground(body, role.kind, posed))
    return replace(rigged, ready=ready, posture=level)


def _least_needed(rigged: RiggedModel, anatomy: Anatomy, room: Room) -> float:
    body, skin = rigged.skeleton.body, rigged.skeleton.skin
    loops = [frames_of(clip.sampled, 6) for role, clip in rigged.ready.items() if role.kind in LOOPS]
    poses = Pose.joined([rigged.stance, *loops])
    in_trunk = ~np.isin(body.outline.owners, anatomy.appendages)
    # Wings are drawn in afterwards, as far as need be.
    counted = ~np.isin(body.outline.owners, [node for wing in anatomy.wings for node in wing.members])
    torn_anyway, trials = skin.torn(rigged.stance), []
    for level in _LEVELS:
        posed = with_posture(body, anatomy, poses, level)
        if skin.torn(posed.frames([0])) > torn_anyway + TORN:
            break
        points = body.outline.posed(posed)
        scales = scales_of(room, points[:, counted], float(np.ptp(points[0, counted, 1])), room.reach)
        trials.append(trial := _Trial(level, scales, float(np.ptp(points[0, in_trunk, 1]))))
        if level <= 1 and scales.in_circle * trial.trunk_height > 1.03 * room.lowest:
            return level
        if level >= 1 and _is_large(trial, room):
            break
    largest = max(trial.scales.at_most for trial in trials)
    enough = [trial for trial in trials if _is_large(trial, room) and trial.scales.at_most > 0.9 * largest]
    return (
        enough[0] if enough else max(trials, key=lambda trial: trial.scales.at_most * trial.trunk_height)
    ).level


def _is_large(trial: _Trial, room: Room) -> bool:
    scale = trial.scales.at_most
    return scale * trial.scales.height > 1.01 * room.lowest and scale * trial.trunk_height > 0.8 * room.lowest
