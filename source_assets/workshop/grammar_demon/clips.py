"""Its wings and tail twitch, and when beaten it spins round and lands on its seat."""

from collections.abc import Callable

from ..battle.moves import battle_clips
from ..kit.face import emote
from ..kit.motion import ringing, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES
from ..kit.space import ease
from .body import TAIL_BONES


def _dangle(pose: Pose, jolt: Callable[[float], float]) -> None:
    pose.shift("Hat", (0, 0, 0.45 * max(jolt(0.03) - 0.3, 0)))
    for side, sign in SIDES:
        pose.turn(f"{side}Wing", 0, -sign * 18 * jolt(0), -sign * 25 * jolt(0.04))
    for index, bone in enumerate(TAIL_BONES):
        pose.turn(bone, 0, 14 * jolt(0.05 * index), 12 * jolt(0.05 * index))


def _defeat(pose: Pose, phase: float) -> None:
    spun, down = float(ease(phase, 0.05, 0.5)), float(ease(phase, 0.4, 0.68))
    limp, jolt = float(ease(phase, 0, 0.15)), ringing(phase, 0.68, 2, 0.32) * (phase > 0.68)
    pose.turn("Hip", yaw=360 * spun)
    pose.turn("Hip", 46 * down + 5 * jolt)
    pose.shift("Hip", (0, 0.5 * down, -0.05 - 0.75 * down))
    pose.turn("Head", 3 - 20 * down, 11 * down + 8 * limp * (1 - down) * wave(phase, 4))
    emote(pose, 22 * limp - 26 * down, 14 + 62 * limp, 1 - 2 * limp)
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", 8 - 30 * down, -sign * (35 * limp - 30 * down))
        pose.turn(f"{side}Forearm", 12)
        pose.turn(f"{side}Thigh", 42 * down + 20 * jolt, 0, -sign * 24 * down)
        pose.turn(f"{side}Wing", 0, sign * 25 * down, sign * 12 * down)
    pose.aim("R_Hand", 0, 5 + 72 * down)
    pose.turn(TAIL_BONES[0], -82 * down)
    pose.turn("Hat", 0, 25 * down)


CLIPS = battle_clips(_dangle, 1, _defeat)
