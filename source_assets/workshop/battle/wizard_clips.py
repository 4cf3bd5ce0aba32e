"""A wizard's hat is always a little late, and a beaten wizard sinks down under it."""

from collections.abc import Callable

from ..kit.face import emote
from ..kit.motion import place_foot, ringing, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES
from ..kit.space import ease
from .moves import battle_clips


def _dangle(pose: Pose, jolt: Callable[[float], float]) -> None:
    pose.turn("Hat", 4 * jolt(0))
    pose.turn("HatTip", 20 * jolt(0.05), 8 * jolt(0.1))
    for side, sign in SIDES:
        if f"{side}Plait" in pose.skeleton:
            pose.turn(f"{side}Plait", 12 * jolt(0.04), -sign * 22 * jolt(0.06))


def _defeat(pose: Pose, phase: float) -> None:
    dizzy = float(ease(phase, 0, 0.12) * ease(phase, 0.55, 0.35))
    down, sunk = float(ease(phase, 0.35, 0.55)), float(ease(phase, 0.55, 0.85))
    jolt = ringing(phase, 0.55, 2, 0.4) * (phase > 0.55)
    pose.shift("Hip", (0, 0, -0.05 - 0.3 * down))
    pose.bend(-13 * sunk + 7 * dizzy * wave(phase, 3, 0.25), 9 * dizzy * wave(phase, 3))
    pose.turn("Head", 3 - 2 * sunk + 6 * jolt, 12 * sunk + 10 * dizzy * wave(phase, 3, 0.1))
    emote(pose, 10 * dizzy - 7 * down, 40 * dizzy + 92 * down, -max(dizzy, down))
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", 8 - 8 * sunk, -sign * (35 * dizzy + 8 * down))
        pose.turn(f"{side}Forearm", 12 - 12 * sunk)
        place_foot(pose, side)
    pose.aim("R_Hand", -25 * sunk, 5 + 85 * sunk)
    _dangle(pose, lambda lag: jolt)
    pose.shift("Hat", (0, 0.08 * sunk, -0.1 * sunk))
    pose.turn("Hat", -12 * sunk, 8 * sunk)
    pose.turn("HatTip", -50 * sunk)


CLIPS = battle_clips(_dangle, 0, _defeat)
