"""A blow for each body plan: a wind-up, then a pounce, bite or strike that is furthest out at the contact."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose
from pipeline.gltf.transforms import X, Y, Z, about, length, rigid
from pipeline.rig.anatomy import Anatomy
from pipeline.rig.body import Body, moved
from pipeline.rig.gaits import MadeClip, leg_length, side_of_body
from pipeline.rig.poser import Poser
from pipeline.rig.posture import hind_legs, knee_way
from pipeline.rig.roles import CONTACT
from pipeline.rig.sampled_clip import SampledClip

PROGRESS = np.linspace(0, 1, 21)
"""The keys of a blow, of which one is the contact."""


def _curve(wound: float, contact: float, after: float) -> Floats:
    return np.interp(
        PROGRESS, [0, CONTACT / 2, CONTACT, 0.5, 0.85, 1], [0, wound, contact, after, 0.1 * after, 0]
    )


_THRUST = _curve(0, 1, 0.7)
_WIND_UP = _curve(1, 0, 0)


def make_blow(
    body: Body, anatomy: Anatomy, idling: Pose, seconds: float, reach: float, vigour: float
) -> MadeClip:
    """`idling` has a frame for each key, and the stance first. `reach` is in the body's units."""
    front = float(body.outline.posed(idling.frames([0]))[..., 2].max())
    soft = 1.0 if anatomy.plan == "blob" else 0.0 if anatomy.legs or anatomy.spine else 0.3
    squash = 1 + soft * (np.outer(_WIND_UP, [0.1, -0.22, 0.02]) + np.outer(_THRUST, [-0.08, 0.04, 0.08]))
    if anatomy.plan == "blob":
        # A flat one has no height to lose, so it heaps itself up instead.
        _, height, depth = np.ptp(body.points, axis=0)
        squash += np.clip(2 - 3 * height / depth, 0, 1) * np.outer(_curve(1, 0.3, -0.2), [-0.3, 1, -0.22])
    # A tall or coiled body gains a lot by leaning, and any reach beyond what is wanted costs size.
    for lean in (1, 0.6, 0.3, 0.1):
        poser = Poser(body, idling)
        feet = [poser.foot(leg) for leg in anatomy.legs]
        _strike(poser, anatomy, vigour, lean)
        fronts = poser.points()[..., 2].max(axis=1) * squash[:, 2]
        if fronts.max() - front < 1.1 * reach:
            break
    leap = np.outer(_lunge(fronts - front, reach) / squash[:, 2], Z)
    poser.shift(leap + np.outer(_curve(0, 1, 0.3), Y) * (0.04 * body.size if feet else 0))
    for leg, foot in zip(anatomy.legs, feet, strict=True):
        if leg in hind_legs(anatomy):
            # It pushes off, and then its feet follow, as far as its legs are too short.
            slack = 0.45 * vigour * leg_length(poser, anatomy)
            poser.plant(
                leg, foot + np.outer((leap[:, 2] - slack).clip(0), Z + 0.25 * Y), knee_way(anatomy, leg)
            )
    name = "a wing strike" if anatomy.wings else "a pounce" if len(anatomy.legs) > 2 else "a lunge"
    name = "a bite" if anatomy.spine and name == "a lunge" and anatomy.plan != "blob" else name
    return MadeClip(SampledClip(PROGRESS * seconds, poser.pose(), squash if soft else None), name)


def with_lunge(body: Body, blow: SampledClip, front: float, reach: float) -> SampledClip:
    """The same blow, with the whole body thrown forward so that it reaches so far beyond `front`."""
    pose = blow.at(PROGRESS * blow.times[-1])
    beyond = body.outline.posed(pose)[..., 2].max(axis=1) - front
    forward = np.outer(_THRUST * max(reach - float(np.interp(CONTACT, PROGRESS, beyond)), 0), Z)
    return replace(blow, times=PROGRESS * blow.times[-1], pose=moved(body, pose, rigid(translation=forward)))


def _lunge(beyond: Floats, reach: float) -> Floats:
    """By key, the shift that has the front furthest at the contact."""
    at_contact = float(np.interp(CONTACT, PROGRESS, beyond))
    shift = _THRUST * max(reach - at_contact, 0)
    limit = np.where(np.isclose(PROGRESS, CONTACT), 1, 0.9) * float(max(reach, at_contact))
    return np.asarray(np.minimum(shift, limit - beyond))


def _strike(poser: Poser, anatomy: Anatomy, vigour: float, lean: float) -> None:
    points = poser.points()[0]
    hips = [poser.joint(leg.hinges[0]) for leg in hind_legs(anatomy)]
    pivot = np.mean(hips, axis=0) if hips else points.mean(axis=0) * [1, anatomy.plan != "blob", 1]
    # A long body tips less, or its ends would go through the ground.
    radius = float(length((points - points.mean(axis=0))[:, ::2]).max())
    most = min(0.42, 0.33 * float(np.ptp(points[:, 1])) / radius)
    is_tall = len(anatomy.legs) < 3
    pitch = _curve(-0.7, 0.9 * lean, 0.5 * lean) if is_tall else _curve(-1, -0.3, 0.15)
    if anatomy.plan != "serpent" or anatomy.spine is None:
        poser.turn(poser.everything, about(X, most * pitch), pivot)
        if anatomy.tail:
            poser.bend(anatomy.tail.hinges[0], X, vigour * most * (_THRUST - pitch).clip(-0.3, 1))
    _bite(poser, anatomy, vigour, lean)
    for leg in (leg for leg in anatomy.legs if leg not in hind_legs(anatomy)):
        poser.bend(
            leg.hinges[0], X, -vigour * _curve(0.9, 1.05, 0.35) * (0.7 if len(anatomy.legs) > 4 else 1)
        )
        if len(leg.hinges) > 1 and len(anatomy.legs) <= 4:
            poser.bend(leg.hinges[1], X, vigour * _curve(1.1, 0.15, 0))
    for arm in anatomy.arms:
        poser.bend(arm.hinges[0], X, -vigour * _curve(1.5, 0.7, 0.2))
    for wing in anatomy.wings:
        # Up and then forward, never outward: the street is no wider for a blow.
        side = 0.4 * side_of_body(poser, wing) * X
        poser.aim(wing.hinges[0], wing.tip, side + Y, 0.8 * vigour * _WIND_UP)
        poser.aim(wing.hinges[0], wing.tip, side + 0.5 * Y + lean * Z, 0.8 * vigour * _THRUST)


def _bite(poser: Poser, anatomy: Anatomy, vigour: float, lean: float) -> None:
    if spine := anatomy.spine:
        in_legs = {leg.hinges[0].joint for leg in anatomy.legs}
        neck = [hinge for hinge in spine.hinges[:-1] if not in_legs & set(hinge.members)]
        # A blob's first joint carries all of it, and would tip it over like a plate.
        neck = neck[:2] if anatomy.plan == "serpent" else neck[anatomy.plan == "blob" :]
        swing = vigour * _curve(-0.35, 0.6 * lean, 0.35 * lean) * (1.4 if anatomy.plan == "serpent" else 1)
        poser.bend_each(neck, X, [swing / len(neck) for _ in neck])
        # The head stays aimed at what is in front.
        poser.bend(spine.hinges[-1], X, -0.9 * swing.clip(0) * bool(neck) - vigour * _curve(0.15, 0.2, 0))
    if anatomy.jaw:
        poser.bend(anatomy.jaw, X, vigour * _curve(0.5, 0.55, 0))
