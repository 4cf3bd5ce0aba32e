"""Which of a body's limbs are its arms."""

import numpy as np

from pipeline.rig.auto.limbs import Limb, Pair, unlikeness
from pipeline.rig.auto.line import MIRROR


def find_arms(limbs: list[Limb], pairs: list[Pair], hips: float) -> tuple[Limb | None, Limb | None]:
    """On the side of +X, then -X. They need not match: one may be raised, or hold something."""
    twinned = [limb for pair in pairs for limb in pair]

    def merit(limb: Limb) -> float:
        reach = np.abs(limb.line.points[:, 0]).max()
        on_head = limb.root[1] > 0.75 * limb.solid.height and limb.steepness < -0.2
        return float(
            limb.bulk * limb.line.length * reach * (2 if limb in twinned else 1) * (0.2 if on_head else 1)
        )

    possible = [limb for limb in limbs if _could_be_arm(limb, hips)]
    left, right = (max((a for a in possible if a.side == side), key=merit, default=None) for side in (1, -1))
    best = max(filter(None, (left, right)), key=merit, default=None)
    if best is None or (left and right and unlikeness(left, right) < 0.2):
        return left, right
    # A hand that touches the thigh hides its arm, but the other arm shows where that lies.
    inner = best.line.between(0, 0.85 * best.line.length).points
    if best.solid.holds(inner * MIRROR).mean() > 0.85:
        return (best, best.mirrored()) if best is left else (best.mirrored(), best)
    return left, right


def _could_be_arm(limb: Limb, hips: float) -> bool:
    """What hangs from low on the body is a hem, a tail or a folded wing."""
    solid = limb.solid
    hangs_low = limb.steepness > 0.4 and limb.root[1] < 0.5 * solid.height
    behind = limb.whole.points[0, 2] - limb.line.at_share(0.3)[2]
    trails = limb.root[1] < 0.5 * solid.height and behind > abs(limb.line.at_share(0.3)[0])
    is_above_hips = limb.root[1] > hips + 0.04 * solid.height
    return bool(
        is_above_hips
        and limb.line.length > max(0.09 * solid.size, 2.8 * limb.thickness)
        and not hangs_low
        and not trails
    )
