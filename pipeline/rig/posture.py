"""Postures that make a long or wide creature compact, laid over any of its poses. It faces +Z."""

from collections.abc import Callable

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import X, Y, Z, about, length, unit
from pipeline.rig.anatomy import Anatomy, Chain
from pipeline.rig.body import Body
from pipeline.rig.poser import Poser

_SHARPEST = np.radians(55)


def with_posture(body: Body, anatomy: Anatomy, pose: Pose, level: float) -> Pose:
    """Up to level 1 it curls the tail and lifts the neck. From there to 2 it also rears."""
    if level <= 0:
        return pose
    poser, curl = Poser(body, pose), min(level, 1.0)
    if anatomy.tail and anatomy.plan == "serpent":
        _coil(poser, anatomy.tail, curl)
    elif anatomy.tail and _extends_behind(body, anatomy.tail):
        most = 50 if anatomy.plan == "fish" else 125
        _raise(poser, anatomy.tail, -1, lambda along: np.radians(20 + most * along) * curl)
    elif anatomy.tail and anatomy.plan == "quadruped":
        # One that hangs would still stream out in a gallop.
        out = anatomy.tail.tip.at(poser.world) - poser.joint(anatomy.tail.hinges[0])
        poser.aim(
            anatomy.tail.hinges[0],
            anatomy.tail.tip,
            out + np.outer(out[:, 2].clip(None, 0), Y - 0.75 * Z) * curl,
        )
    if neck := _neck(body, anatomy):
        # A serpent rises in an S, which leans back and then forward.
        slope, swerve = (56 + 25 * level, 42 * curl) if anatomy.plan == "serpent" else (72 * curl, 0)
        _raise(
            poser, neck, 1, lambda along: np.radians(slope - swerve * np.cos(8.3 * along)), keeps_last=True
        )
    if anatomy.plan == "many-legged":
        _stand_tall(poser, anatomy, level)
    elif anatomy.plan != "serpent":
        _rear(poser, anatomy, np.radians(32 * max(level - 1, 0) if anatomy.legs else 16 * level))
    return poser.pose()


def hind_legs(anatomy: Anatomy) -> tuple[Chain, ...]:
    return anatomy.legs[2:] if len(anatomy.legs) > 3 else anatomy.legs


def knee_way(anatomy: Anatomy, leg: Chain) -> Floats:
    if anatomy.plan == "many-legged":
        return np.asarray(Y)
    return np.asarray(Z if leg in hind_legs(anatomy) else -Z)


def draw_in(poser: Poser, limbs: tuple[Chain, ...], toward: Floats, amount: Floats | float) -> None:
    """Swings each limb, in each frame, by as much as it sticks out to the side."""
    for limb in limbs:
        out = limb.tip.at(poser.world) - poser.joint(limb.hinges[0])
        wanted = out - np.outer(out[:, 0] * amount, X) + np.outer(np.abs(out[:, 0]) * amount, toward)
        poser.aim(limb.hinges[0], limb.tip, wanted)


def fold_wings(poser: Poser, anatomy: Anatomy) -> None:
    """Spread wings are raised and swept back. Those much longer than the trunk also bend at their middle."""
    body = poser.body
    trunk = np.ptp(body.points[~np.isin(body.outline.owners, anatomy.appendages)], axis=0).max()
    for wing in anatomy.wings:
        points = wing.points(body.world)
        along = np.cumsum(length(np.diff(points, axis=0)))
        draw_in(poser, (wing,), 0.75 * Y - 0.65 * Z, 0.45)
        if along[-1] > 1.25 * trunk and len(wing.hinges) > 1:
            wrist = wing.hinges[1 + int(np.argmin(np.abs(along[:-1] - 0.4 * along[-1])))]
            poser.aim(wrist, wing.tip, 0.2 * np.sign(points[-1, 0] - points[0, 0]) * X - 0.3 * Y - Z, 0.85)


def relax(poser: Poser, anatomy: Anatomy) -> None:
    """Lowers arms that are held straight out in every frame, as they were modelled."""
    for arm in anatomy.arms if anatomy.plan in ("biped", "winged", "blob") else ():
        points = arm.points(poser.world)
        out = unit(points[:, -1] - points[:, 0])[:, 0]
        if np.abs(out).min() > 0.85:
            side = np.sign(out[0]) * X
            poser.aim(arm.hinges[0], arm.tip, 0.5 * side - Y + 0.35 * Z)
            if len(arm.hinges) > 1:
                poser.aim(arm.hinges[1], arm.tip, 0.15 * side - 0.3 * Y + Z)


def _extends_behind(body: Body, tail: Chain) -> bool:
    points = tail.points(body.world)
    return bool(points[0, 2] - points[:, 2].min() > 0.15 * np.ptp(body.points[:, 2]) and len(tail.hinges) > 1)


def _neck(body: Body, anatomy: Anatomy) -> Chain | None:
    """The part of the spine that can rise while every leg stays on the ground."""
    if anatomy.spine is None or anatomy.plan in ("fish", "blob", "many-legged"):
        return None
    in_legs = {leg.hinges[0].joint for leg in anatomy.legs}
    front = max((body.joints[leg, 2] for leg in in_legs), default=-np.inf) if len(in_legs) > 2 else -np.inf
    free = [
        hinge
        for hinge in anatomy.spine.hinges
        if not in_legs & set(hinge.members) and body.joints[hinge.joint, 2] > front - 0.1 * body.size
    ]
    return Chain(tuple(free), anatomy.spine.tip) if len(free) > 1 else None


def _raise(
    poser: Poser, chain: Chain, way: int, slope: Callable[[Floats], Floats], keeps_last: bool = False
) -> None:
    """Bends each piece up to a slope, given by its place along the chain. `way` is 1 forward and -1 backward.

    The bends are worked out on the neutral pose, so they are the same in every frame of every clip.
    """
    steps = np.diff(chain.points(poser.body.world), axis=0)
    lengths = length(steps)
    along = (np.cumsum(lengths) - lengths / 2) / max(lengths.sum(), 1e-9)
    lacking = (slope(along) - np.arctan2(steps[:, 1], way * steps[:, 2])).clip(0, 0.9 * np.pi)
    limits, raised = np.maximum(_sharpest_bends(poser.body, chain), min(1.2 / len(lengths), 0.6)), 0.0
    for index, hinge in enumerate(chain.hinges):
        is_head = keeps_last and index == len(lengths) - 1
        bend = (
            -0.85 * raised
            if is_head
            else float(np.clip(lacking[index] - raised, -limits[index], limits[index]))
        )
        poser.bend(hinge, X, -way * bend)
        raised += bend


def _coil(poser: Poser, tail: Chain, amount: float) -> None:
    """On the ground, further round the way that it already bends."""
    steps = np.diff(tail.points(poser.body.world), axis=0)
    headings = np.unwrap(np.arctan2(-steps[:, 0], -steps[:, 2]))
    wanted = max(np.radians(230) * amount - abs(headings[-1]), 0)
    bends = np.minimum(wanted / len(steps), 0.6 * _sharpest_bends(poser.body, tail))
    # A part as broad as it is long cannot coil, only kink.
    if length(steps).sum() > 6 * _thickness(poser.body, tail):
        poser.bend_each(tail.hinges, Y, bends * (1 if headings[-1] >= 0 else -1))


def _sharpest_bends(body: Body, chain: Chain) -> Floats:
    """A thick part creases where a thin one curves."""
    pieces = length(np.diff(chain.points(body.world), axis=0))
    return np.asarray((0.6 * pieces / _thickness(body, chain)).clip(0.35, _SHARPEST))


def _thickness(body: Body, chain: Chain) -> float:
    points, own = chain.points(body.world), body.vertices_of(chain.members)
    dense = np.linspace(points[:-1], points[1:], 5).reshape(-1, 3)
    return float(np.median(length(own[:, None] - dense).min(axis=1))) + 1e-9 if len(own) else 1e-9


def _rear(poser: Poser, anatomy: Anatomy, radians: float) -> None:
    """About its hind hips, with the hind feet and the tail left as they were."""
    if radians <= 0 or anatomy.plan == "blob" or len(anatomy.legs) in (1, 2):
        return
    standing, before = hind_legs(anatomy), poser.world.copy()
    feet = [poser.foot(leg) for leg in standing]
    hips = [poser.joint(leg.hinges[0]) for leg in standing] or [poser.points().mean(axis=1)]
    poser.turn(poser.everything, about(X, -radians), np.mean(hips, axis=0))
    for leg, foot in zip(standing, feet, strict=True):
        poser.plant(leg, foot, knee_way(anatomy, leg), before)
    if anatomy.tail and standing:
        poser.bend(anatomy.tail.hinges[0], X, radians)
    for wing in anatomy.wings:
        poser.bend(wing.hinges[0], X, 1.3 * radians)
    if anatomy.spine:
        poser.bend(anatomy.spine.hinges[-1], X, 0.6 * radians)


def _stand_tall(poser: Poser, anatomy: Anatomy, level: float) -> None:
    """Draws the feet in under the body, which rises on them."""
    feet = [poser.foot(leg) for leg in anatomy.legs]
    hips = [poser.joint(leg.hinges[0]) for leg in anatomy.legs]
    sprawl = float(
        np.mean([length((foot - hip)[:, ::2]).mean() for foot, hip in zip(feet, hips, strict=True)])
    )
    poser.shift(Y * 0.08 * level * sprawl)
    for leg, foot, hip in zip(anatomy.legs, feet, hips, strict=True):
        poser.plant(leg, foot + (hip - foot) * [1, 0, 1] * 0.16 * level, Y)
