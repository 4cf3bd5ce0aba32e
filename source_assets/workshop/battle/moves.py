"""The moves that a wizard and the demon have in common. Each turns joints only, so it suits either size."""

from collections.abc import Callable

from ..kit.face import blinking, emote
from ..kit.motion import Clip, Move, keyed, place_foot, pulse, stand, wave
from ..kit.posing import Pose
from ..kit.skeleton import SIDES

Dangle = Callable[[Pose, Callable[[float], float]], None]
"""Swings what hangs loose, given the jolt, from -1 to 1, that the body had a moment ago."""


def battle_clips(dangle: Dangle, scowl: float, defeat: Move) -> tuple[Clip, ...]:
    """`scowl` is from 0, for a friendly face, to 1."""

    def idle(pose: Pose, phase: float) -> None:
        breath, look = wave(phase, 2), pulse(phase, 0.3, 0.45, 0.1) - pulse(phase, 0.7, 0.8, 0.1)
        pose.shift("Hip", (0.04 * wave(phase), 0, -0.05 + 0.04 * breath))
        pose.bend(1.5 * breath, -2 * wave(phase), 5 * look)
        pose.turn("Head", 3 + 2 * wave(phase, 2, 0.15), 4 * look, 10 * look)
        emote(pose, 2 * breath, 14 * scowl + (82 - 20 * scowl) * blinking(phase, 0.16, 0.6), scowl)
        for side, sign in SIDES:
            pose.turn(f"{side}Upperarm", 8 + 5 * wave(phase, 2, 0.2), -sign * 3 * breath)
            pose.turn(f"{side}Forearm", 12 + 6 * wave(phase, 2, 0.3))
        pose.aim("R_Hand", 5 * wave(phase, 2, 0.45), 5 + 5 * wave(phase, 2, 0.2))
        dangle(pose, lambda lag: 0.25 * wave(phase, 2, 0.2 + 2 * lag))
        stand(pose)

    def cast(pose: Pose, phase: float) -> None:
        def thrust(lag: float = 0) -> float:
            return float(keyed(phase - lag, {0: 0, 0.15: -1, 0.3: 1, 0.55: 0.85, 0.9: 0})[0])

        out, wound = max(thrust(), 0), max(-thrust(), 0)
        pose.shift("Hip", (0, 0.16 * thrust(), -0.05 - 0.12 * out))
        pose.bend(-9 * thrust(), -4 * wound, 24 * thrust())
        pose.turn("Head", 3 + 7 * thrust(0.02), 0, -20 * thrust(0.02))
        emote(pose, 20 * out - 5 * wound, 16 * max(scowl, abs(thrust())), max(scowl, abs(thrust())))
        pose.turn("R_Upperarm", 8 + 52 * out - 10 * wound, -50 * wound, 18 * out)
        pose.turn("R_Forearm", 12 + 45 * wound - 18 * out)
        pose.aim("R_Hand", 50 * wound - 58 * out, 5 + 22 * wound)
        pose.turn("L_Upperarm", 8 - 35 * thrust(), 30 * out)
        pose.turn("L_Forearm", 12 + 25 * out)
        dangle(pose, lambda lag: -thrust(0.04 + lag) * pulse(phase, 0.1, 0.85, 0.1))
        stand(pose)

    def hit(pose: Pose, phase: float) -> None:
        def blow(lag: float = 0) -> float:
            return float(keyed(max(phase - lag, 0), {0: 0, 0.12: 1, 0.4: 0.8, 0.7: -0.15, 0.85: 0})[0])

        hurt = max(blow(), 0)
        pose.shift("Hip", (0, -0.26 * blow(), -0.05 - 0.1 * hurt))
        pose.bend(15 * blow(), 5 * blow())
        pose.turn("Head", 3 + 12 * blow(0.04), 9 * hurt * wave(phase, 3))
        emote(pose, 24 * hurt, 14 * scowl + (80 - 20 * scowl) * hurt, scowl - (1 + scowl) * hurt)
        for side, sign in SIDES:
            pose.turn(f"{side}Upperarm", 8 + 25 * blow(0.03), -sign * 42 * blow(0.03))
            pose.turn(f"{side}Forearm", 12 + 20 * blow(0.06))
        pose.aim("R_Hand", 0, 5 + 30 * blow(0.06))
        dangle(pose, lambda lag: blow(0.05 + lag))
        stand(pose)

    def cheer(pose: Pose, phase: float) -> None:
        glad = pulse(phase, 0.15, 0.85, 0.15)
        bounce = wave(phase, 2, 0.25) * glad
        pose.shift("Root", (0, 0, 0.75 * max(bounce, 0)))
        pose.shift("Hip", (0, 0, -0.05 + 0.2 * min(bounce, 0)))
        pose.bend(5 * bounce, 8 * glad * wave(phase))
        pose.turn("Head", 3 + 9 * glad, 6 * glad * wave(phase, 1, 0.1))
        emote(pose, 24 * glad, 14 * scowl + 8 * glad, scowl - 0.8 * glad * (1 - scowl))
        for side, sign in SIDES:
            pose.turn(f"{side}Upperarm", 8, -sign * (58 * glad + 12 * bounce))
            pose.turn(f"{side}Forearm", 12 + 15 * glad, -sign * 15 * glad)
            place_foot(pose, side, 0, 0.9 * max(bounce, 0), -25 * max(bounce, 0))
        pose.aim("R_Hand", 0, 5 + glad * (22 + 12 * wave(phase, 4)))
        dangle(pose, lambda lag: glad * wave(phase, 2, 0.45 + 2 * lag))

    moves = {"idle": (3.0, idle), "cast": (0.9, cast), "hit": (0.6, hit), "cheer": (1.3, cheer)}
    return tuple(Clip(name, *move) for name, move in (moves | {"defeat": (1.5, defeat)}).items())
