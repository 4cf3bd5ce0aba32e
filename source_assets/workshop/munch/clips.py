"""Munch bounces, and the tail is always a little late."""

from collections.abc import Callable

from ..kit.face import blinking, emote
from ..kit.motion import Gait, keyed, presets, pulse, stand, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES
from .body import TAIL_BONES

GAIT = Gait(seconds=0.52, contact=0.34, lift=0.52, rock=34)


def _swish(pose: Pose, turn_after: Callable[[float], tuple[float, float]]) -> None:
    """Gives each bone of the tail the pitch and yaw that its root had a moment ago."""
    for index, bone in enumerate(TAIL_BONES):
        pitch, yaw = turn_after(0.08 * index)
        pose.turn(bone, pitch, yaw=yaw)


def idle(pose: Pose, phase: float) -> None:
    breath = wave(phase, 3)
    look = pulse(phase, 0.2, 0.3, 0.07) - pulse(phase, 0.42, 0.5, 0.07)
    roar = pulse(phase, 0.73, 0.84, 0.05)
    crouch = pulse(phase, 0.66, 0.67, 0.05)
    pose.shift("Hip", (0.05 * wave(phase), 0, -0.05 + 0.035 * breath - 0.13 * crouch + 0.04 * roar))
    pose.bend(1.5 * breath - 6 * crouch + 3 * roar, -2 * wave(phase), 8 * look)
    shake = 6 * roar * wave(phase, 14)
    pose.turn("Head", 6 + 2 * wave(phase, 3, 0.15) - 8 * crouch + 12 * roar, 5 * look + shake, 17 * look)
    blink = blinking(phase, 0.12, 0.36, 0.93)
    emote(pose, 1.5 * breath - 7 * crouch + 19 * roar, 76 * blink + 24 * roar, roar + crouch)
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", 12 + 5 * wave(phase, 3, 0.2) + 30 * roar, -sign * 22 * roar, sign * 6)
        pose.turn(f"{side}Forearm", 14 + 6 * wave(phase, 3, 0.3) + 20 * roar, yaw=sign * (14 - 20 * roar))
        pose.turn(f"{side}Hand", -18 + 8 * wave(phase, 3, 0.4))
    _swish(pose, lambda lag: (-2 * roar, 5 * wave(phase, 3, 1.5 * lag)))
    stand(pose)


def run(pose: Pose, phase: float) -> None:
    swing = wave(phase, 1, -0.25)
    pose.shift("Hip", (0.09 * wave(phase, 1, -0.08), -0.08, 0.17 * GAIT.bounce(phase)))
    pose.turn("Hip", -4, 3 * wave(phase, 1, -0.08), 8 * swing)
    pose.bend(-6 + 3 * GAIT.bounce(phase, 0.1), 0, -17 * swing)
    pose.turn("Head", 16 + 4 * GAIT.bounce(phase, 0.22), -4 * wave(phase, 1, 0.05), 6 * swing)
    emote(pose, 7 - 5 * GAIT.bounce(phase, 0.3), 4, 0.2)
    for side, sign in SIDES:
        pose.turn(f"{side}Upperarm", 12 - sign * 42 * swing, 0, -sign * 14 * swing)
        pose.turn(f"{side}Forearm", 24 - sign * 16 * wave(phase, 1, -0.15), yaw=sign * 12)
        pose.turn(f"{side}Hand", -12 + 14 * GAIT.bounce(phase, 0.3))
    _swish(pose, lambda lag: (1 + 4 * GAIT.bounce(phase, 0.1 + 2 * lag), 2 + 7 * wave(phase, 1, 0.2 + lag)))
    GAIT.stride(pose, phase)


def slash(pose: Pose, phase: float) -> None:
    def blow(lag: float = 0) -> float:
        """-1 wound up, 1 at full stretch."""
        return float(keyed(phase - lag, {0: -0.5, 0.08: -1, 0.26: 0.9, 0.42: 1, 0.78: 0})[0])

    lunge = max(blow(), 0)
    pose.shift("Hip", (0, 0.08 * blow() - 0.05, -0.07 - 0.14 * lunge))
    pose.turn("Hip", 0, 0, 11 * blow())
    pose.bend(-1 - 7 * blow(), -7 * blow(), 4 + 27 * blow())
    pose.turn("Head", 12 + 6 * blow(0.04), -7 * blow(0.05), -3 - 22 * blow(0.03))
    emote(pose, keyed(phase, {0: 8, 0.16: 24, 0.4: 20, 0.55: -7, 0.75: -4})[0], 22, 1)
    claw = {0: (1.7, 0.2, 3.0), 0.08: (1.75, -0.3, 3.4), 0.17: (1.6, 1.1, 3.1), 0.26: (0.85, 1.55, 2.4)}
    pose.shift("R_Clavicle", (0.12, 0.1 * lunge, 0))
    pose.reach(
        "R_Hand", keyed(phase, {**claw, 0.45: (0.3, 1.5, 1.85), 0.75: (1.3, 0.9, 2.1)}), (1, -0.5, -0.6)
    )
    pose.turn("R_Hand", -25 * blow(0.03), yaw=38 * blow(0.03))
    # The paw swells as it lands, or so short an arm would not be seen from the game's camera.
    pose.stretch("R_Hand", [keyed(phase, {0: 1.15, 0.2: 1.65, 0.42: 1.4, 0.75: 1.05})[0]] * 3)
    pose.turn("L_Upperarm", 10 - 35 * blow(0.03), yaw=14 * blow())
    pose.turn("L_Forearm", 30)
    _swish(pose, lambda lag: (-2 * blow(lag), 1 - 9 * blow(0.03 + lag)))
    stand(pose)


CLIPS = presets(idle=(idle, 4.0), run=(run, GAIT.seconds), slash=slash)
