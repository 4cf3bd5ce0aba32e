"""Finding the blow in an attack."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import length
from pipeline.rig.motion_stats import MotionStats
from pipeline.rig.selectors import Span

_WHOLE = 1.25
"""An attack up to this many seconds long is all strike."""
_WIND_UP, _FOLLOW_THROUGH = 0.4, 0.55


@dataclass(frozen=True)
class Strike:
    time: float
    force: float
    """The speed of the blow, in body sizes a second, discounted where it does not land in front."""
    contrast: float
    """How far the blow stands out from the striking part's usual speed."""


def find_strike(stats: MotionStats, forward: Floats) -> Strike:
    """The moment at which a hand, or failing that any part, moves fastest while out in front."""
    skeleton = stats.skeleton
    strike = _fastest(stats.times, stats.tips, forward)
    if skeleton.arms:
        hands = skeleton.follow(stats.world, skeleton.arms) / skeleton.body.size - stats.centre[:, None]
        by_hand = _fastest(stats.times, hands, forward)
        # A weapon's tip outruns the hand that swings it; a kick or a bite leaves the hands far behind.
        return by_hand if by_hand.force > 0.3 * strike.force else strike
    return strike


def strike_span(stats: MotionStats, forward: Floats) -> Span | None:
    """The part of a long attack that holds its blow; None where the whole clip should play."""
    if stats.seconds <= _WHOLE:
        return None
    time = find_strike(stats, forward).time
    return max(float(stats.times[0]), time - _WIND_UP), min(float(stats.times[-1]), time + _FOLLOW_THROUGH)


def _fastest(times: Floats, points: Floats, forward: Floats) -> Strike:
    velocity = np.gradient(points, times, axis=0)
    speed, reach = length(velocity), points @ forward
    # Drawing back can be as fast as the blow, but it moves away from the target or ends far from it.
    soon = np.minimum(np.arange(len(times)) + max(1, round(0.08 / (times[1] - times[0]))), len(times) - 1)
    lands = np.maximum(reach, reach[soon]) - np.median(reach, axis=0)
    in_front = np.clip(0.3 + 0.7 * lands / max(float(lands.max()), 1e-9), 0.05, 1)
    force = (
        speed + 0.5 * np.minimum(velocity @ forward, 0) - 0.3 * np.maximum(velocity[..., 1], 0)
    ) * in_front
    frame, part = np.unravel_index(np.argmax(force.round(4)), force.shape)
    usual = max(float(np.median(speed[:, part])), 1e-9)
    return Strike(float(times[frame]), float(force[frame, part]), float(speed[frame, part]) / usual)
