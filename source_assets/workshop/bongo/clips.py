"""Bongo lumbers on feet and knuckles, and drums on its chest."""

import numpy as np

from ..kit.face import blinking, emote
from ..kit.motion import Gait, keyed, presets, pulse, ringing, stand, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES
from ..kit.space import Point, unit
from .body import ARM

GAIT = Gait(seconds=0.6, contact=0.28, lift=0.34, rock=30)
FISTS = Gait(seconds=GAIT.seconds, contact=0.26, lift=0.62, rock=0)
WRIST = np.array(ARM[2])


def _fist(pose: Pose, side: str, wrist: Point, attitude: Point = (0, 0, 0)) -> None:
    """Both are given as for the right fist."""
    sign = dict(SIDES)[side]
    _, ahead, up = unit(np.subtract(wrist, ARM[0]))
    # The elbow trails the swing, or a cross-fade would sweep a raised fist out sideways.
    pose.reach(f"{side}Hand", np.multiply(wrist, (sign, 1, 1)), (0.3 * sign, up, -ahead))
    pose.aim(f"{side}Hand", *np.multiply(attitude, (1, sign, sign)))


def _ribbons(pose: Pose, lift: float, flutter: float) -> None:
    for side, sign in SIDES:
        pose.turn(f"{side}Ribbon", -lift - sign * flutter, yaw=flutter)


def idle(pose: Pose, phase: float) -> None:
    breath = wave(phase, 2)
    look = pulse(phase, 0.14, 0.22, 0.07) - pulse(phase, 0.34, 0.4, 0.07)
    proud = pulse(phase, 0.6, 0.82, 0.07)
    landing = ringing(phase, 0.88, 1, 0.12)
    pose.shift("Hip", (0.05 * look, 0, -0.04 + 0.025 * breath + 0.05 * proud - 0.16 * landing))
    pose.bend(-1 + 2 * breath + 11 * proud, 2 * look, 5 * look + 5 * proud * wave(phase, 9))
    pose.turn("Head", 6 - 2 * wave(phase, 2, 0.15) + 3 * proud, -7 * look, 20 * look)
    emote(pose, 1.5 * breath + 17 * proud, 76 * blinking(phase, 0.08, 0.28, 0.47) + 16 * proud, -0.7 * proud)
    for side, sign in SIDES:
        beat = sign * wave(phase, 9)
        drumming = np.array([1.42 + 0.2 * beat, 0.85 + 0.08 * beat, 1.9 + 0.2 * beat])
        _fist(
            pose,
            side,
            WRIST + (drumming - WRIST) * proud,
            np.multiply((92 + 14 * beat, 0, 34 - 30 * beat), proud),
        )
    _ribbons(pose, -8 + 5 * wave(phase, 2, 0.3) + 25 * proud, 5 * wave(phase, 4) - 14 * look)
    stand(pose)


def run(pose: Pose, phase: float) -> None:
    swing, sway = wave(phase, 1, -0.25), wave(phase, 1, -0.1)
    pose.shift("Hip", (0.1 * sway, -0.1, -0.05 + 0.12 * GAIT.bounce(phase)))
    pose.turn("Hip", -7, 3 * sway, 9 * swing)
    pose.bend(-7 + 3 * GAIT.bounce(phase, 0.08), -9 * wave(phase, 1, -0.05), -22 * swing)
    pose.turn("Head", 19 + 5 * GAIT.bounce(phase, 0.25), 7 * wave(phase, 1, 0.05), 10 * swing)
    emote(pose, 5 - 5 * GAIT.bounce(phase, 0.3), 8, 0.5)
    for side, own in (("R_", phase + 0.5), ("L_", phase)):
        ahead, lift = FISTS.step(own)
        tilt = 50 * lift * wave(own, 1, 0.62)
        _fist(pose, side, WRIST + np.array([-0.08, 0.1 + ahead * (1 + lift), lift]), (tilt, 0, 0))
    _ribbons(pose, 30 + 20 * GAIT.bounce(phase, 0.35), 14 * wave(phase, 3))
    GAIT.stride(pose, phase)


def slash(pose: Pose, phase: float) -> None:
    def blow(lag: float = 0) -> float:
        """-1 wound up, 1 at full stretch."""
        return float(keyed(phase - lag, {0: -0.6, 0.08: -1, 0.27: 0.9, 0.45: 1, 0.8: -0.05})[0])

    weight = max(blow(0.03), 0)
    pose.shift("Hip", (0, 0.1 * blow(), -0.04 - 0.2 * weight))
    pose.turn("Hip", 0, 0, 8 * blow())
    pose.bend(-8 * blow(), -3 + 9 * blow(), 4 + 20 * blow())
    pose.turn("Head", 8 + 8 * blow(0.05), -6 * blow(0.05), -3 - 19 * blow(0.03))
    emote(pose, keyed(phase, {0: 4, 0.2: 20, 0.45: 16, 0.75: -3})[0], 18, 1)
    # Wrist, then the fist's pitch, roll and yaw.
    hammer = {
        0: (1.38, 0.68, 2.9, 120, 0, 15),
        0.08: (1.45, 0.55, 3.4, 160, 0, 10),
        0.18: (1.15, 1.02, 3.2, 130, 0, 20),
        0.27: (0.85, 1.28, 2.2, 80, 0, 25),
        0.45: (0.8, 1.28, 1.5, 45, 0, 25),
        0.75: (1.3, 0.72, 1.95, 70, 0, 18),
    }
    wrist, attitude = np.split(keyed(phase, hammer), 2)
    _fist(pose, "R_", wrist, attitude)
    _fist(pose, "L_", WRIST + np.array([-0.05, -0.15 - 0.35 * blow(0.03), 0.15]), (10, 0, 0))
    _ribbons(pose, 15 + 30 * blow(0.12), 16 * blow(0.2))
    stand(pose)


CLIPS = presets(idle=(idle, 4.0), run=(run, GAIT.seconds), slash=slash)
