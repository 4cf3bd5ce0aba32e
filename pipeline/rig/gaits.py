"""An idle and a run for each body plan, made from one pose. The body faces +Z and stands on y = 0.

`vigour` scales what the joints do, for a rig whose skin cannot take the full motion.
"""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import X, Y, Z, about, length
from pipeline.rig.anatomy import Anatomy, Chain
from pipeline.rig.body import Body
from pipeline.rig.poser import Poser
from pipeline.rig.posture import hind_legs, knee_way
from pipeline.rig.sampled_clip import SampledClip

_KEYS = 25
_PHASE = np.linspace(0, 2 * np.pi, _KEYS)


@dataclass(frozen=True, eq=False)
class MadeClip:
    sampled: SampledClip
    name: str
    """Such as "a gallop"."""
    speed: float | None = None


@dataclass(frozen=True)
class _Gait:
    name: str
    seconds: float
    stance_share: float
    """Of the cycle, for which a foot is planted."""
    bounces: int


_GALLOP, _TROT = _Gait("a gallop", 0.5, 0.36, 1), _Gait("a trot", 0.44, 0.5, 2)
_SCUTTLE, _STRIDE = _Gait("a scuttle", 0.36, 0.5, 2), _Gait("a stride", 0.56, 0.42, 2)


def make_idle(body: Body, anatomy: Anatomy, stance: Pose, vigour: float) -> MadeClip:
    poser, sway = Poser(body, stance.frames([0] * _KEYS)), np.sin(_PHASE)
    feet = [poser.foot(leg) for leg in anatomy.legs]
    if anatomy.spine:
        poser.bend(anatomy.spine.hinges[-1], Y, 0.2 * vigour * sway)
        poser.bend(anatomy.spine.hinges[-1], X, 0.07 * vigour * np.sin(2 * _PHASE))
        if not anatomy.legs:
            wave(poser, anatomy.spine, Y, 0.25 * vigour, _PHASE)
    if anatomy.tail:
        wave(poser, anatomy.tail, Y, (0.15 if anatomy.plan == "serpent" else 0.4) * vigour, _PHASE)
    flap(poser, anatomy.wings, 0.12 * vigour * (1 - np.cos(2 * _PHASE)))
    for arm in anatomy.arms:
        poser.bend(arm.hinges[0], X, -0.12 * vigour * np.sin(2 * _PHASE))
    if feet:
        poser.shift(np.outer(np.cos(2 * _PHASE) - 1, Y) * 0.02 * vigour * leg_length(poser, anatomy))
        for leg, foot in zip(anatomy.legs, feet, strict=True):
            poser.plant(leg, foot, knee_way(anatomy, leg))
    swell = np.outer(np.sin(2 * _PHASE), [-0.5, 1, -0.5]) * (0.05 if anatomy.plan == "blob" else 0.016)
    return MadeClip(
        SampledClip(np.linspace(0, 3, _KEYS), poser.pose(), 1 + swell), "breathing and looking about"
    )


def make_run(body: Body, anatomy: Anatomy, stance: Pose, vigour: float) -> MadeClip:
    poser = Poser(body, stance.frames([0] * _KEYS))
    if anatomy.wings:
        return _flight(poser, anatomy, vigour)
    if len(anatomy.legs) > 1:
        return _on_legs(poser, anatomy, vigour)
    if anatomy.plan in ("serpent", "fish") and (anatomy.spine or anatomy.tail):
        return _undulation(poser, anatomy, vigour)
    return _hop(poser, anatomy, vigour)


def wave(poser: Poser, chain: Chain, axis: Floats, radians: float, phase: Floats, lag: float = 2.0) -> None:
    """A bend of so many radians in all, which reaches the tip `lag` later than the root."""
    count = len(chain.hinges)
    poser.bend_each(
        chain.hinges,
        axis,
        [np.clip(radians / count, -0.35, 0.35) * np.sin(phase - lag * n / count) for n in range(count)],
    )


def flap(poser: Poser, wings: tuple[Chain, ...], radians: Floats, tips: Floats | float = 0.0) -> None:
    """Raises each wing at its root, and curves the rest of it by `tips`."""
    for wing in wings:
        axis = Z * side_of_body(poser, wing)
        poser.bend(wing.hinges[0], axis, radians)
        for hinge in wing.hinges[1:]:
            poser.bend(hinge, axis, tips / (len(wing.hinges) - 1))


def side_of_body(poser: Poser, limb: Chain) -> int:
    """1 on its left."""
    return 1 if limb.tip.at(poser.body.world)[0] > poser.body.masses @ poser.body.middles[:, 0] else -1


def leg_length(poser: Poser, anatomy: Anatomy) -> float:
    return float(np.median([length(poser.foot(leg) - poser.joint(leg.hinges[0]))[0] for leg in anatomy.legs]))


def _on_legs(poser: Poser, anatomy: Anatomy, vigour: float) -> MadeClip:
    legs, before, long = anatomy.legs, poser.world.copy(), leg_length(poser, anatomy)
    feet, hips = [poser.foot(leg) for leg in legs], [poser.joint(leg.hinges[0]) for leg in legs]
    sprawls = np.mean([abs(foot - hip)[0, 0] for foot, hip in zip(feet, hips, strict=True)]) > 0.55 * long
    gait = _SCUTTLE if len(legs) > 4 else _STRIDE if len(legs) == 2 else _TROT if sprawls else _GALLOP
    half_step = long * vigour * (0.24 if gait is _SCUTTLE else 0.42)
    middle = np.mean(hips, axis=0)
    if gait is _GALLOP:
        poser.turn(poser.everything, about(X, 0.07 * np.sin(_PHASE - 2.6)), middle)
    else:
        poser.turn(
            poser.everything,
            about(Z if gait is _STRIDE else Y, (0.11 - 0.05 * vigour) * np.sin(_PHASE)),
            middle,
        )
    lowest_at = np.pi * gait.stance_share * gait.bounces
    bounce = -np.cos(gait.bounces * _PHASE - lowest_at) * (0.015 if gait is _SCUTTLE else 0.05)
    poser.shift(np.outer(bounce * max(long, 0.5 * poser.body.size) - 0.09 * vigour * long, Y))
    _follow_through(poser, anatomy, vigour, X if gait is _GALLOP else Y)
    for leg, foot, hip in zip(legs, feet, hips, strict=True):
        ahead, lift = _step(
            (_PHASE / (2 * np.pi) - _start_of_step(poser, anatomy, leg, gait)) % 1, gait.stance_share
        )
        # A leg that is modelled in mid-stride steps about its hip, not about where it stands.
        home = foot + (hip - foot) * Z * (0 if gait is _SCUTTLE else 0.4 * vigour)
        target = home + np.outer(ahead, Z) * half_step + np.outer(lift, Y) * 0.28 * long * vigour
        poser.plant(leg, target, knee_way(anatomy, leg), before)
    # With stiff legs, the whole body has to show the effort.
    squash = None if vigour == 1 else 1.0 + np.outer(np.cos(2 * _PHASE - lowest_at), [0.02, -0.045, 0.02])
    sampled = SampledClip(np.linspace(0, gait.seconds, _KEYS), poser.pose(), squash)
    return MadeClip(
        sampled, gait.name, 2 * half_step / (gait.stance_share * gait.seconds) if vigour > 0.4 else None
    )


def _start_of_step(poser: Poser, anatomy: Anatomy, leg: Chain, gait: _Gait) -> float:
    side = side_of_body(poser, leg)
    if gait is _GALLOP:
        return 0.5 * (leg not in hind_legs(anatomy)) + 0.1 * (side < 0)
    row = [other for other in anatomy.legs if side_of_body(poser, other) == side].index(leg)
    return (row + (side < 0)) % 2 / 2


def _step(cycle: Floats, stance_share: float) -> tuple[Floats, Floats]:
    """A foot's place from -1 to 1, and its lift. While it is planted, it moves back at one speed."""
    swing = ((cycle - stance_share) / (1 - stance_share)).clip(0)
    ahead = np.where(cycle < stance_share, 1 - 2 * cycle / stance_share, -np.cos(np.pi * swing))
    return ahead, np.sin(np.pi * swing)


def _follow_through(poser: Poser, anatomy: Anatomy, vigour: float, tail_axis: Floats) -> None:
    if anatomy.spine:
        poser.bend(anatomy.spine.hinges[-1], X, 0.08 * vigour * np.sin(2 * _PHASE))
    if anatomy.tail:
        wave(poser, anatomy.tail, tail_axis, 0.4 * vigour, _PHASE)
    for arm in anatomy.arms:
        poser.bend(arm.hinges[0], X, 0.45 * vigour * side_of_body(poser, arm) * np.cos(_PHASE))


def _flight(poser: Poser, anatomy: Anatomy, vigour: float) -> MadeClip:
    flap(poser, anatomy.wings, vigour * (0.2 + 0.5 * np.cos(_PHASE)), 0.5 * vigour * np.sin(_PHASE))
    for leg in anatomy.legs:
        poser.bend(leg.hinges[0], X, vigour * (0.7 + 0.12 * np.sin(_PHASE)))
    _follow_through(poser, anatomy, vigour, X)
    poser.turn(poser.everything, about(X, 0.12), poser.points().mean(axis=1))
    poser.shift(np.outer(-np.cos(_PHASE), Y) * 0.03 * poser.body.size)
    return MadeClip(SampledClip(np.linspace(0, 0.5, _KEYS), poser.pose()), "a flap")


def _undulation(poser: Poser, anatomy: Anatomy, vigour: float) -> MadeClip:
    """A wave that travels from the head to the tail."""
    is_fish, before = anatomy.plan == "fish", poser.points().mean(axis=1)
    if tail := anatomy.tail:
        long = len(tail.hinges) > 4
        wave(poser, tail, Y, vigour * (1.1 if is_fish else 1.9 if long else 0.6), _PHASE, 5 if long else 2)
    if spine := anatomy.spine:
        wave(poser, spine, Y, -vigour * (0.25 if is_fish else 0.9), _PHASE, -3)
    for fin in anatomy.arms:
        poser.bend(fin.hinges[0], Z * side_of_body(poser, fin), 0.4 * vigour * np.sin(2 * _PHASE))
    poser.shift((before - poser.points().mean(axis=1)) * X)
    if is_fish:
        poser.shift(np.outer(np.sin(_PHASE), Y) * 0.04 * poser.body.size)
    return MadeClip(
        SampledClip(np.linspace(0, 0.6, _KEYS), poser.pose()), "a swim" if is_fish else "a slither"
    )


def _hop(poser: Poser, anatomy: Anatomy, vigour: float) -> MadeClip:
    air = np.sin(_PHASE / 2)
    _follow_through(poser, anatomy, vigour, Y)
    if anatomy.spine:
        wave(poser, anatomy.spine, X, 0.25 * vigour, _PHASE + np.pi)
    poser.turn(poser.everything, about(X, 0.06 - 0.1 * np.sin(_PHASE)), np.zeros(3))
    poser.shift(np.outer(air, Y) * 0.14 * poser.body.size)
    squash = 1 + np.outer(np.minimum(air * 1.5, 1) - 0.75, [-0.4, 1, -0.4]) * 0.24
    return MadeClip(SampledClip(np.linspace(0, 0.42, _KEYS), poser.pose(), squash), "a squash and a hop")
