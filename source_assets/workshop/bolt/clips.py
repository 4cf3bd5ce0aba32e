"""Bolt snaps from pose to pose, and only its antenna keeps wobbling."""

import numpy as np

from ..kit.face import blinking
from ..kit.motion import Gait, keyed, presets, pulse, ringing, stand, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES
from ..kit.space import ease, unit
from .body import ARM

GAIT = Gait(seconds=0.52, contact=0.33, lift=0.55, rock=26)
KEY_TICKS = 8
PISTON = unit(np.subtract(ARM[2], ARM[1]))


def _screen(pose: Pose, eyes: float, mouth: float, frown: float, glance: float = 0) -> None:
    """Eyes and mouth are heights, where 1 is at rest."""
    pose.stretch("Mouth", (1 + 0.15 * (mouth - 1), 1, mouth))
    for side, sign in SIDES:
        pose.shift(f"{side}Eye", (-0.1 * glance, 0, 0))
        pose.stretch(f"{side}Eye", (1 + 0.25 * (1 - eyes), 1, eyes))
        pose.shift(f"{side}Brow", (-0.1 * glance, 0, -0.09 * frown))
        pose.turn(f"{side}Brow", roll=-sign * 28 * frown)


def idle(pose: Pose, phase: float) -> None:
    look = pulse(phase, 0.15, 0.27, 0.025) - pulse(phase, 0.32, 0.44, 0.025)
    hello = pulse(phase, 0.62, 0.85, 0.04)
    bob = float(np.tanh(3 * wave(phase, 4)))
    jolts = ringing(phase, 0.14, 3, 0.15) - ringing(phase, 0.3, 3, 0.15) + ringing(phase, 0.46, 3, 0.15)
    pose.shift("Hip", (0, 0, -0.04 + 0.03 * bob))
    pose.bend(0, -5 * hello, 7 * look)
    pose.turn("Head", 4, -8 * hello, 24 * look)
    pose.turn("Antenna", 5 * wave(phase, 4, 0.2), 28 * jolts + 14 * hello * wave(phase, 9, 0.2))
    pose.spin("Key", 360 / KEY_TICKS * float(ease(phase * KEY_TICKS - np.arange(KEY_TICKS), 0, 0.25).sum()))
    _screen(pose, 1 - 0.88 * blinking(phase, 0.07, 0.53) - 0.3 * hello, 1 + 0.25 * hello, 0, look)
    pose.turn("R_Upperarm", -4 + 72 * hello, 0, -14 * hello)
    pose.turn("R_Forearm", 16 - 3 * bob + 62 * hello, 13 * hello * wave(phase, 9))
    pose.turn("L_Upperarm", -4)
    pose.turn("L_Forearm", 16 - 3 * bob)
    stand(pose)


def run(pose: Pose, phase: float) -> None:
    # A squared-off wave: the arms hold each end of the swing, then flick to the other.
    swing = float(np.tanh(2 * wave(phase, 1, -0.28)))
    pose.shift("Hip", (0.06 * wave(phase, 1, -0.08), 0, -0.04 + 0.13 * GAIT.bounce(phase)))
    pose.turn("Hip", -5, 0, 5 * swing)
    pose.bend(-4, 3 * wave(phase, 1, -0.08), -15 * swing)
    pose.turn("Head", 12 + 2 * GAIT.bounce(phase, 0.15), 0, 10 * swing)
    pose.turn("Antenna", 20 + 18 * GAIT.bounce(phase, 0.35), 10 * wave(phase, 1, 0.2))
    pose.spin("Key", 360 * phase)
    _screen(pose, 0.9, 1.1, 0.4)
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", -8 - sign * 38 * swing)
        pose.turn(f"{side}Forearm", 52 - sign * 12 * swing, yaw=sign * 12)
    GAIT.stride(pose, phase)


def slash(pose: Pose, phase: float) -> None:
    blow = keyed(phase, {0: -0.7, 0.09: -1, 0.22: 1, 0.3: 0.88, 0.52: 0.9, 0.72: -0.4})[0]
    out = max(blow, 0)
    pose.shift("Hip", (0, 0.04 * blow - 0.06, -0.08 - 0.1 * out))
    pose.turn("Hip", 0, 0, 6 * blow)
    pose.bend(-2 - 3 * blow, 0, 3 + 21 * blow)
    pose.turn("Head", 5 + 3 * blow, 0, -3 - 22 * blow)
    pose.turn("Antenna", -42 * ringing(phase, 0.2, 2.5, 0.9))
    pose.spin("Key", 360 * float(ease(phase, 0, 1)))
    _screen(pose, 0.7 - 0.15 * out, 0.5 + 0.8 * out, 1)
    pose.reach("R_Hand", np.array([1.3, 1.0, 2.15]) + blow * np.array([-0.4, 0.95, 0.2]), (0.35, -0.6, -1))
    pose.shift("R_Hand", PISTON * 0.25 * out)
    pose.stretch("R_Hand", [1 + 0.2 * out] * 3)
    pose.turn("L_Upperarm", -5 - 25 * blow)
    pose.turn("L_Forearm", 70, yaw=-14)
    stand(pose)


CLIPS = presets(idle=(idle, 4.0), run=(run, GAIT.seconds), slash=slash)
