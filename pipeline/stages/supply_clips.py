"""Makes the clips that a character lacks."""

from dataclasses import replace

from pipeline.findings import SUPPLIED, Caution, ClipChoice, Role
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import length
from pipeline.rig import derive
from pipeline.rig.retarget import retarget
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.take import Take
from pipeline.rig.traits import Traits
from pipeline.stages.cut_clips import Cut


def supply_clip(skeleton: Skeleton, role: Role, stance: Pose, claw_seconds: float) -> Cut:
    """`skeleton` faces +Z and stands on y = 0; `stance` is the pose that the clip starts from."""
    speed = None
    if skeleton.is_humanoid:
        take, how = retarget(skeleton, role, stance), f"the project's own {role}, retargeted to its skeleton"
        if role == "claw":
            take = replace(take, times=take.times / take.times[-1] * claw_seconds)
        if role == "run":
            speed = float(length(Traits(skeleton, take.times, take.pose).stride)) * skeleton.body.size or None
    else:
        take, kind = _derived(skeleton, role, stance, claw_seconds)
        how = f"{kind}, derived from its own pose"
    seconds = round(float(take.times[-1]), 3)
    return Cut(take, ClipChoice(role, SUPPLIED, None, None, seconds, f"Supplied: {how}."), speed)


def supply_warning(choice: ClipChoice) -> Caution:
    how = choice.reason.removeprefix("Supplied: ")
    return Caution(f"It has no {choice.role} clip to use, so one was supplied: {how}", f"--{choice.role}")


def _derived(skeleton: Skeleton, role: Role, stance: Pose, claw_seconds: float) -> tuple[Take, str]:
    if role == "idle":
        return derive.breathing(skeleton, stance), "breathing"
    if role == "run":
        return derive.hop(skeleton, stance), "a hop"
    return derive.lunge(skeleton, stance, claw_seconds), "a lunge"
