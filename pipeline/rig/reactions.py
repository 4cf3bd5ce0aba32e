"""A flinch, a cheer and a fall for each body plan, made from one pose. It faces +Z and stands on y = 0."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import X, Y, Z, about, length
from pipeline.rig.anatomy import Anatomy
from pipeline.rig.body import Body
from pipeline.rig.gaits import MadeClip, flap, side_of_body, wave
from pipeline.rig.heading import LEVEL
from pipeline.rig.poser import Poser
from pipeline.rig.roles import ClipRole
from pipeline.rig.sampled_clip import SampledClip

_PROGRESS = np.linspace(0, 1, 31)


def make_reaction(body: Body, anatomy: Anatomy, stance: Pose, role: ClipRole, vigour: float) -> MadeClip:
    """`vigour` scales what the joints do, for a rig whose skin cannot take the full motion."""
    name, move = {"flinch": ("a recoil", _flinch), "cheer": ("two hops", _cheer), "fall": ("a fall", _fall)}[
        role.kind
    ]
    poser = Poser(body, stance.frames([0] * len(_PROGRESS)))
    squash = move(poser, anatomy, np.ptp(poser.points()[0], axis=0), vigour)
    return MadeClip(SampledClip(_PROGRESS * role.seconds, poser.pose(), squash), name)


def _curve(keys: dict[float, float]) -> Floats:
    return np.asarray(np.interp(_PROGRESS, list(keys), list(keys.values())))


def _squashed(amount: Floats) -> Floats:
    return np.asarray(1 + np.outer(amount, [0.5, -1, 0.5]))


def _raise_arms(poser: Poser, anatomy: Anatomy, toward: Floats, amount: Floats) -> None:
    """`toward` is the way for the left one."""
    for arm in anatomy.arms:
        poser.aim(arm.hinges[0], arm.tip, toward * [side_of_body(poser, arm), 1, 1], amount)


def _cry_out(poser: Poser, anatomy: Anatomy, amount: Floats) -> None:
    if anatomy.spine:
        poser.bend(anatomy.spine.hinges[-1], X, -0.3 * amount)
    if anatomy.jaw:
        poser.bend(anatomy.jaw, X, 0.4 * amount)


def _stand(poser: Poser, lift: Floats | float = 0.0) -> None:
    poser.shift(np.outer(lift - poser.points()[..., 1].min(axis=1), Y))


def _flinch(poser: Poser, anatomy: Anatomy, sides: Floats, vigour: float) -> Floats:
    struck = _curve({0: 0, 0.13: 1, 0.35: 0.8, 0.75: -0.12, 1: 0})
    _cry_out(poser, anatomy, vigour * struck)
    _raise_arms(poser, anatomy, X + 0.6 * Z, 0.7 * vigour * struck.clip(0))
    flap(poser, anatomy.wings, 0.5 * vigour * struck)
    if anatomy.tail:
        poser.bend(anatomy.tail.hinges[0], X, 0.3 * vigour * struck)
    poser.turn(poser.everything, about(X, -0.26 * min(sides[1] / sides[2], 1) * struck), np.zeros(3))
    poser.shift(np.outer(struck.clip(0), Z) * -0.08 * poser.body.size)
    _stand(poser)
    return _squashed((0.25 if anatomy.plan == "blob" else 0.07) * struck)


def _cheer(poser: Poser, anatomy: Anatomy, sides: Floats, vigour: float) -> Floats:
    glad = _curve({0: 0, 0.17: 1, 0.83: 1, 1: 0})
    air = np.abs(np.sin(2 * np.pi * ((_PROGRESS - 0.1) / 0.8).clip(0, 1)))
    _cry_out(poser, anatomy, 0.8 * vigour * glad)
    # Well out to the sides, or a big head would hide them.
    _raise_arms(poser, anatomy, X + 1.1 * Y + 0.3 * Z, vigour * glad * (0.8 + 0.2 * air))
    flap(poser, anatomy.wings, 0.6 * vigour * air)
    if anatomy.tail:
        poser.bend(anatomy.tail.hinges[0], Y, 0.35 * vigour * glad * np.sin(8 * np.pi * _PROGRESS))
    poser.turn(poser.everything, about(Z, 0.1 * air * np.sign(_PROGRESS - 0.5)), sides * Y / 2)
    if len(anatomy.legs) > 2:
        poser.turn(poser.everything, about(X, -0.3 * min(sides[1] / sides[2], 1) * air), np.zeros(3))
    _stand(poser, 0.13 * max(sides[1], 0.6 * poser.body.size) * air)
    return _squashed(glad * (0.2 if anatomy.plan == "blob" else 0.08) * (0.6 - air))


def _sprawl(poser: Poser, anatomy: Anatomy, amount: Floats) -> None:
    """Lays each part level, where rolling over would leave it balanced on a wing or a coil."""
    for chain in filter(None, (anatomy.spine, anatomy.tail, *anatomy.wings, *anatomy.legs)):
        for hinge in chain.hinges:
            out = chain.tip.at(poser.world) - poser.joint(hinge)
            outward = X * side_of_body(poser, chain) * length(out)[:, None] * (chain in anatomy.legs)
            poser.aim(hinge, chain.tip, out * LEVEL + outward, amount)


def _fall(poser: Poser, anatomy: Anatomy, sides: Floats, vigour: float) -> Floats:
    reeling = np.sin(2 * np.pi * (_PROGRESS / 0.4).clip(0, 1))
    down = _curve({0: 0, 0.33: 0, 0.47: 0.2, 0.57: 0.55, 0.67: 1, 0.77: 0.92, 0.87: 1})
    middle = poser.points().mean(axis=1)
    _cry_out(poser, anatomy, vigour * _curve({0: 0, 0.2: 1, 0.7: 0.6}))
    if anatomy.tail:
        wave(poser, anatomy.tail, Y, 0.3 * vigour, 2 * np.pi * down, lag=0)
    poser.turn(poser.everything, about(Z, 0.12 * reeling), np.zeros(3))
    if anatomy.plan == "blob":
        _stand(poser)
        return _squashed(0.72 * down)
    if anatomy.wings or anatomy.plan == "serpent":
        _sprawl(poser, anatomy, vigour * down)
        _stand(poser)
        return _squashed(0.2 * down)
    # A tail would prop up a body on its back, and spread legs one on its side.
    if sides[1] > 1.2 * sides[2] and not anatomy.tail:
        _raise_arms(poser, anatomy, X, 0.8 * vigour * down)
        turn = about(X, -np.pi / 2 * down)
    else:
        turn = about(Z, (np.pi if sides[0] > 1.2 * sides[1] else np.pi / 2) * down)
    poser.turn(poser.everything, turn, middle)
    _stand(poser)
    return _squashed(_curve({0.6: 0, 0.67: 0.18, 0.8: 0.03, 1: 0.1}))
