"""Makes the clips that a character lacks."""

from dataclasses import replace

from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import length
from pipeline.rig import procedural_clips
from pipeline.rig.grounding import ground
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.retarget import retarget
from pipeline.rig.rigged_model import ReadyClip, RiggedModel
from pipeline.rig.roles import SUPPLIED, ClipChoice, ClipRole
from pipeline.rig.sampled_clip import SampledClip
from pipeline.rig.skeleton import Skeleton
from pipeline.support.findings import Notes


def supply_clips(rigged: RiggedModel, notes: Notes) -> RiggedModel:
    """Takes a model that faces +Z and stands on y = 0."""
    for role in rigged.roles:
        if role not in rigged.ready:
            sampled, speed, how = _made(rigged.skeleton, role, rigged.stance)
            seconds = round(float(sampled.times[-1]), 3)
            choice = ClipChoice(role.name, SUPPLIED, None, None, seconds, f"Supplied: {how}.")
            ready = ReadyClip(ground(rigged.skeleton.body, role.kind, sampled), choice, speed)
            rigged = replace(rigged, ready=rigged.ready | {role: ready})
            notes.warn(
                "clip-supplied", f"It has no {role.name} clip to use, so one was supplied: {how}.", role.name
            )
    return rigged


def _made(skeleton: Skeleton, role: ClipRole, stance: Pose) -> tuple[SampledClip, float | None, str]:
    """The clip, its speed if it is a run, and how it was made."""
    if not skeleton.is_humanoid:
        sampled, what = _procedural(skeleton, role, stance)
        return sampled, None, f"{what}, derived from its own pose"
    sampled, speed = retarget(skeleton, role.kind, stance), None
    if role.kind == "blow":
        sampled = replace(sampled, times=sampled.times / sampled.times[-1] * role.seconds)
    if role.kind == "run":
        stride = MotionStats(skeleton, sampled.times, sampled.pose).stride
        speed = float(length(stride)) * skeleton.body.size or None
    return sampled, speed, f"the project's own {role.name}, retargeted to its skeleton"


def _procedural(skeleton: Skeleton, role: ClipRole, stance: Pose) -> tuple[SampledClip, str]:
    if role.kind == "idle":
        return procedural_clips.breathing(skeleton, stance), "breathing"
    if role.kind == "run":
        return procedural_clips.hop(skeleton, stance), "a hop"
    return procedural_clips.lunge(skeleton, stance, role.seconds), "a lunge"
