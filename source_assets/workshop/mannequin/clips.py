"""Lively but compact, since every bit of reach costs a borrower some of its height."""

from ..kit.motion import Gait, keyed, presets, stand, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES

GAIT = Gait(seconds=0.64, contact=0.36, lift=0.7, rock=32)


def idle(pose: Pose, phase: float) -> None:
    breath, sway = wave(phase, 2), wave(phase)
    pose.shift("Hip", (0.05 * sway, 0, -0.05 + 0.025 * breath))
    pose.bend(-2 + 2 * breath, -2.5 * sway, 4 * wave(phase, 1, 0.2))
    pose.turn("Head", 2 - 2 * wave(phase, 2, 0.15), 2 * sway, 7 * wave(phase, 1, 0.3))
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", -4 + 3 * wave(phase, 2, 0.15), -sign * (3 + 2 * breath))
        pose.turn(f"{side}Forearm", 22 + 5 * wave(phase, 2, 0.25))
    stand(pose)


def run(pose: Pose, phase: float) -> None:
    swing = wave(phase, 1, -0.25)
    pose.shift("Hip", (0.05 * wave(phase, 1, -0.08), 0, -0.12 + 0.1 * GAIT.bounce(phase)))
    pose.turn("Hip", -5, 2 * wave(phase, 1, -0.08), 7 * swing)
    pose.bend(-6 + 2 * GAIT.bounce(phase, 0.1), 0, -20 * swing)
    pose.turn("Head", 9 + 2 * GAIT.bounce(phase, 0.2), 0, 10 * swing)
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", -4 - sign * 42 * swing, -sign * 3)
        pose.turn(f"{side}Forearm", 72 - sign * 16 * swing, yaw=sign * 10)
    GAIT.stride(pose, phase)


def slash(pose: Pose, phase: float) -> None:
    blow = float(keyed(phase, {0: -0.6, 0.08: -1, 0.27: 0.9, 0.45: 1, 0.8: -0.1})[0])
    pose.shift("Hip", (0, 0.08 * blow, -0.1 - 0.14 * max(blow, 0)))
    pose.turn("Hip", 0, 0, 10 * blow)
    pose.bend(-4 - 7 * blow, -4 * blow, 2 + 24 * blow)
    pose.turn("Head", 4 + 5 * blow, 0, -2 - 24 * blow)
    wrist = {
        0: (0.95, 0.45, 4.1),
        0.08: (1.0, 0.05, 4.5),
        0.17: (0.75, 1.1, 4.3),
        0.27: (0.1, 1.6, 3.3),
        0.45: (-0.35, 1.25, 2.55),
        0.75: (0.6, 0.85, 3.1),
    }
    pose.reach("R_Hand", keyed(phase, wrist), (1, -0.3, -0.7))
    pose.turn("L_Upperarm", 5 - 30 * blow, 6)
    pose.turn("L_Forearm", 70)
    stand(pose)


CLIPS = presets(idle=(idle, 3.0), run=(run, GAIT.seconds), slash=slash)
