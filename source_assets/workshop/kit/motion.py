"""Timing, footwork and the clips that they make."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from .posing import Pose
from .skeleton import SIDES
from .space import Array, Point, ease, rotation

RUN_SPEED = 6.0
"""What the strides are drawn for. The game scales the run to its own speed."""
SLASH_SECONDS = 0.42

Move = Callable[[Pose, float], None]
"""Poses a monster at a phase from 0 to 1. Every move ends as it starts."""


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    move: Move
    speed: float = 0


def presets(idle: tuple[Move, float], run: tuple[Move, float], slash: Move) -> tuple[Clip, ...]:
    """Tripo's three clips. Idle and run come with their lengths in seconds."""
    return (
        Clip("preset:idle", idle[1], idle[0]),
        Clip("preset:run", run[1], run[0], RUN_SPEED),
        Clip("preset:slash", SLASH_SECONDS, slash),
    )


def wave(phase: float, cycles: int = 1, lag: float = 0) -> float:
    """A sine that runs late by `lag` of its own cycle."""
    return math.sin(math.tau * (phase * cycles - lag))


def pulse(phase: float, start: float, end: float, ramp: float) -> float:
    """1 between start and end, reached and left over `ramp`."""
    return float(ease(phase, start - ramp, start) * ease(phase, end + ramp, end))


def ringing(phase: float, start: float, cycles: float, fade: float) -> float:
    """The wobble of something springy that was struck at `start`; still again after `fade`."""
    since = (phase - start) % 1 / fade
    return math.sin(math.tau * cycles * since) * max(1 - since, 0) ** 2


def keyed(phase: float, keys: Mapping[float, float | Point]) -> Array:
    """A loop through the keys, the first of which is at 0. It never overshoots, so a key bounds the reach."""
    times = np.array([*keys, 1.0])
    values = np.array([*keys.values(), keys[0]], float).reshape(len(times), -1)
    onward = np.diff(values, axis=0) / np.diff(times)[:, None]
    before = np.roll(onward, 1, axis=0)
    agree = before * onward > 0
    slopes = np.where(agree, 2 * before * onward / np.where(agree, before + onward, 1), 0)
    at = int(np.searchsorted(times, phase % 1, "right")) - 1
    span = times[at + 1] - times[at]
    t = (phase % 1 - times[at]) / span
    handles = (slopes[at] * (1 - t) - slopes[(at + 1) % len(slopes)] * t) * span * t * (1 - t)
    value: Array = values[at] + (values[at + 1] - values[at]) * ease(t, 0, 1) + handles
    return value


def place_foot(pose: Pose, side: str, ahead: float = 0, lift: float = 0, pitch: float = 0) -> None:
    """A pitched foot rocks on its toe or its heel, so that it never digs in."""
    ankle, toe = pose.skeleton[f"{side}Foot"].head, pose.skeleton[f"{side}ToeBase"].tail
    rocker = np.array([ankle[0], toe[1] if pitch < 0 else ankle[1] - ankle[2], 0])
    target = rocker + np.array(rotation(pitch)) @ (ankle - rocker) + (0, ahead, lift)
    pose.reach(f"{side}Foot", target, (0.15 * ankle[0], 1, 0.2))
    pose.aim(f"{side}Foot", pitch)


def stand(pose: Pose) -> None:
    for side, _ in SIDES:
        place_foot(pose, side)


@dataclass(frozen=True)
class Gait:
    """The right foot lands at phase 0 and the left at 0.5."""

    seconds: float
    contact: float
    """The share of the cycle that a foot spends on the ground."""
    lift: float
    rock: float
    """Degrees by which the heel rises as the foot pushes off."""

    def step(self, phase: float) -> tuple[float, float]:
        """How far ahead and how high a foot is. On the ground it goes back at exactly the run's speed."""
        phase %= 1
        travel = RUN_SPEED * self.seconds
        reach = travel * self.contact / 2
        if phase <= self.contact:
            return reach - travel * phase, 0
        swing = (phase - self.contact) / (1 - self.contact)
        carry = travel * (1 - self.contact) * swing * (1 - swing) * (1 - 2 * swing) * 0.45
        ahead = reach * (2 * float(ease(swing, 0, 1)) - 1) - carry
        return ahead, self.lift * math.sin(math.pi * swing) ** 1.2

    def bounce(self, phase: float, lag: float = 0) -> float:
        """-1 while a foot bears the weight, 1 in flight."""
        return wave(phase, 2, self.contact + 0.25 + lag)

    def stride(self, pose: Pose, phase: float) -> None:
        flat, off = self.contact * 0.55, self.contact + 0.1
        rocking = {0: 0.4, 0.07: 0, flat: 0, off: -1, 0.86: 0.55}
        for (side, _), own in zip(SIDES, (phase, phase + 0.5), strict=True):
            place_foot(pose, side, *self.step(own), self.rock * keyed(own, rocking)[0])
