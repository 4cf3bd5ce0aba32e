"""Makes the clips that a character lacks."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import Y, length, rigid
from pipeline.rig.anatomy import Anatomy
from pipeline.rig.blows import PROGRESS, make_blow
from pipeline.rig.body import moved
from pipeline.rig.clip_faults import SHREDDED, TORN, frames_of
from pipeline.rig.find_anatomy import find_anatomy
from pipeline.rig.gaits import MadeClip, make_idle, make_run
from pipeline.rig.grounding import ground
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.poser import Poser
from pipeline.rig.posture import fold_wings, relax, with_posture
from pipeline.rig.reactions import make_reaction
from pipeline.rig.retarget import retarget
from pipeline.rig.rigged_model import ReadyClip, RiggedModel
from pipeline.rig.roles import REACTIONS, SUPPLIED, ClipChoice, ClipRole
from pipeline.rig.room import Room
from pipeline.rig.sizing import fits
from pipeline.support.findings import Notes

_VIGOURS = (1.0, 0.55, 0.2)


def supply_clips(rigged: RiggedModel, room: Room | None, notes: Notes) -> RiggedModel:
    """Takes a model that faces +Z and stands on y = 0."""
    for role in rigged.roles:
        if role not in rigged.ready:
            made = _for_humanoid(rigged, role, notes) or _for_creature(rigged, role, room, notes)
            seconds = round(float(made.sampled.times[-1]), 3)
            choice = ClipChoice(role.name, SUPPLIED, None, None, seconds, f"Supplied: {made.name}.")
            ready = ReadyClip(ground(rigged.skeleton.body, role.kind, made.sampled), choice, made.speed)
            rigged = replace(rigged, ready=rigged.ready | {role: ready})
            text = f"It has no {role.name} clip to use, so one was supplied: {made.name}."
            notes.warn("clip-supplied", text, role.name)
    return rigged


def _for_humanoid(rigged: RiggedModel, role: ClipRole, notes: Notes) -> MadeClip | None:
    skeleton = rigged.skeleton
    if not skeleton.is_humanoid or role.kind in REACTIONS:
        return None
    sampled, speed = retarget(skeleton, role.kind, rigged.stance), None
    if skeleton.skin.torn(frames_of(sampled, 6)) > SHREDDED:
        notes.decide("motion", f"The usual {role.name} would tear its skin, so it gets a plainer one.")
        return None
    if role.kind == "blow":
        sampled = replace(sampled, times=sampled.times / sampled.times[-1] * role.seconds)
    if role.kind == "run":
        stride = MotionStats(skeleton, sampled.times, sampled.pose).stride
        speed = float(length(stride)) * skeleton.body.size or None
    return MadeClip(sampled, f"the project's own {role.name}, retargeted to its skeleton", speed)


def _for_creature(rigged: RiggedModel, role: ClipRole, room: Room | None, notes: Notes) -> MadeClip:
    body, skin = rigged.skeleton.body, rigged.skeleton.skin
    anatomy = rigged.skeleton.anatomy or find_anatomy(body, "biped", 0, has_fused_arms=False)
    stance = rigged.stance if rigged.roles[0] in rigged.ready else _first_stance(rigged, anatomy)
    allowed, height = skin.torn(stance) + TORN / 2, float(np.ptp(body.outline.posed(stance)[..., 1]))
    for vigour in _VIGOURS:
        if role.kind == "blow":
            made = make_blow(body, anatomy, _idling(rigged), role.seconds, rigged.wanted_reach(room), vigour)
        elif role.kind in REACTIONS:
            made = make_reaction(body, anatomy, stance, role, vigour)
        else:
            made = (make_idle if role.kind == "idle" else make_run)(body, anatomy, stance, vigour)
        is_whole = skin.torn(frames_of(made.sampled, 11)) < allowed
        if is_whole and fits(room, rigged.points([made.sampled]), height):
            break
    if vigour < 1:
        notes.decide(
            "motion", f"Its limbs move less in the {role.name}, so as not to tear or take more room."
        )
    return replace(made, name=f"{made.name}, fitted to its body")


def _first_stance(rigged: RiggedModel, anatomy: Anatomy) -> Pose:
    body = rigged.skeleton.body
    relax(poser := Poser(body, with_posture(body, anatomy, body.neutral, rigged.posture)), anatomy)
    fold_wings(poser, anatomy)
    pose = poser.pose()
    return moved(body, pose, rigid(translation=-Y * body.outline.posed(pose)[..., 1].min()))


def _idling(rigged: RiggedModel) -> Pose:
    """The stance for each key of a blow. A body that only morph targets move goes on as in its idle."""
    still = rigged.stance.frames([0] * len(PROGRESS))
    if not still.weights or len(rigged.skeleton.body.bones) > 1:
        return still
    idle = rigged.ready[rigged.roles[0]].sampled
    return idle.at(PROGRESS * idle.times[-1])
