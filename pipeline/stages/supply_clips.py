"""Makes the clips that a character lacks."""

from pipeline.findings import SUPPLIED, Caution, ClipChoice, Role
from pipeline.gltf.pose import Pose
from pipeline.rig import derive
from pipeline.rig.skeleton import Skeleton
from pipeline.stages.cut_clips import Cut


def supply_clip(skeleton: Skeleton, role: Role, stance: Pose, claw_seconds: float) -> Cut:
    """`skeleton` faces +Z and stands on y = 0; `stance` is the pose that a derived clip starts from."""
    if role == "idle":
        take, kind = derive.breathing(skeleton, stance), "breathing"
    elif role == "run":
        take, kind = derive.hop(skeleton, stance), "a hop"
    else:
        take, kind = derive.lunge(skeleton, stance, claw_seconds), "a lunge"
    reason = f"Supplied: {kind}, derived from its own pose."
    return Cut(take, ClipChoice(role, SUPPLIED, None, None, round(float(take.times[-1]), 3), reason))


def supply_warning(choice: ClipChoice) -> Caution:
    how = choice.reason.removeprefix("Supplied: ")
    return Caution(f"It has no {choice.role} clip to use, so one was supplied: {how}", f"--{choice.role}")
