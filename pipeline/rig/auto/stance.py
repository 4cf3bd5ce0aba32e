"""Which way up a bare mesh is, and which way it faces."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import X, Y, Z, about, length, rigid, transform, unit
from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.ends import Ends, find_ends
from pipeline.rig.auto.front import front_evidence
from pipeline.rig.auto.limbs import Pair, length_of
from pipeline.rig.auto.plinth import find_plinth
from pipeline.rig.auto.rig import standing_up
from pipeline.rig.auto.solid import Solid, solid_of
from pipeline.rig.auto.symmetry import MIRRORED, Mirror, Twins, frame_of, twins_of_base
from pipeline.rig.auto.voxels import Mask, bounds_of
from pipeline.rig.plans import Plan

_SURE, _BETTER_UP, _LEGS_MIRRORED = 0.5, 0.2, 0.45
_Y_IS_UP = {"stl": 0.1, "ply": 0.4}


@dataclass(frozen=True, eq=False)
class Stance:
    anatomy: Anatomy
    """It faces +Z."""
    plinth: Mask
    """By triangle."""
    is_front_sure: bool
    other_up: Floats | None
    """A way up that suits its shape better, where the file's custom has decided against it."""


def find_stance(
    corners: Floats, plan: Plan | None, facing: float | None, up: Floats | None, name: str = ""
) -> Stance:
    """`facing` is in degrees about the vertical, once the mesh is stood up. `name` is its file's."""
    ways = _ways_to_stand(corners, facing, [Y, Z, -Z] if up is None else [up])
    solid = solid_of(corners, frame_of(*ways[0]))
    plinth, on_plinth = _plinth(solid, corners, ways)
    if on_plinth is not None:
        corners = corners[~plinth]
        ways = _ways_to_stand(corners, facing, [on_plinth])
        solid = solid_of(corners, frame_of(*ways[0]))
        # What is left of its rim and its ornaments goes with it.
        middles = transform(solid.from_mesh, corners.mean(axis=1))
        plinth[~plinth] = solid.tree.query(middles, distance_upper_bound=2)[0] == np.inf
    ends = find_ends(solid)
    bounds = bounds_of(corners)
    tried = [(_stood(solid, ends, frame_of(*way)), way) for way in ways]
    shapes = np.array([_standing(each, plan) - _lopsidedness(each, mirror) for each, (mirror, _) in tried])
    chosen = int(np.argmax(shapes + [_custom_of_up(axis, bounds, name) for _, axis in ways]))
    anatomy, other_up = tried[chosen][0], _better_up(shapes - shapes[chosen], ways, chosen)
    if facing is not None:
        return Stance(anatomy, plinth, True, other_up)
    if (plan or anatomy.plan) in ("serpent", "fish"):
        anatomy = _lengthwise(anatomy)
    middles = transform(anatomy.solid.from_mesh, corners[:: len(corners) // 20_000 + 1].mean(axis=1))
    evidence = front_evidence(anatomy, plan or anatomy.plan, middles)
    if evidence + _custom_of_front(anatomy.solid) < 0:
        anatomy = Anatomy(anatomy.solid.moved(np.diag([-1.0, 1, -1, 1])), anatomy.ends)
    return Stance(anatomy, plinth, abs(evidence) > _SURE, other_up)


def _ways_to_stand(corners: Floats, facing: float | None, ups: list[Floats]) -> list[tuple[Mirror, Floats]]:
    """The best mirrored comes first."""
    whole = Twins(corners)

    def mirrors(up: Floats, twins: Twins = whole) -> list[Mirror]:
        if facing is None:
            return twins.best(up)
        return [twins.across(rigid(about(Y, np.radians(facing)))[:3, 0] @ standing_up(up)[:3, :3])]

    ways = [(mirror, up) for up in ups for mirror in mirrors(up)]
    least = min(mirror.misfit for mirror, _ in ways)
    # A winding body has no good plane, so each likely way up is tried with the best that it has.
    usual = [mirrors(up)[0].misfit for up in ups[:2]]
    ways = [way for way in ways if way[0].misfit < least + 0.25 or way[0].misfit in usual]
    # A shield or a hammer can outweigh the body that holds it, but the legs still show its plane.
    for up in ups[:2] if least > MIRRORED else ():
        if (legs := twins_of_base(corners, up)) and (mirror := mirrors(up, legs)[0]).misfit < _LEGS_MIRRORED:
            known = [other for other, its_up in ways if its_up is up]
            if not any(whole.are_alike(mirror, other) for other in known):
                ways.append((whole.judged(mirror), up))
    return sorted(ways, key=lambda way: way[0].misfit > least + 0.02)


def _turned(solid: Solid, frame: Floats) -> Solid:
    """The same cells in another frame, standing on y = 0."""
    scale = float(length(solid.from_mesh[0, :3]))
    turned = solid.moved(np.diag([scale] * 3 + [1.0]) @ frame @ np.linalg.inv(solid.from_mesh))
    return turned.moved(rigid(translation=-Y * turned.points[:, 1].min()))


def _stood(solid: Solid, ends: Ends, frame: Floats) -> Anatomy:
    turned = _turned(solid, frame)
    # The thickest place may be in what it holds, and the trunk is then sought on the plane.
    is_central = np.abs(turned.points[:, 0]) <= np.maximum(0.5 * turned.depth, 1.5)
    is_aside = abs(turned.points[ends.core, 0]) > turned.depth[ends.core] + 1 and is_central.any()
    return Anatomy(turned, find_ends(turned, is_central) if is_aside else ends)


def _plinth(solid: Solid, corners: Floats, ways: list[tuple[Mirror, Floats]]) -> tuple[Mask, Floats | None]:
    for mirror, up in ways:
        if up.sum() > 0 and (found := find_plinth(_turned(solid, frame_of(mirror, up)), corners)) is not None:
            return found, up
    return np.zeros(len(corners), bool), None


def _standing(anatomy: Anatomy, plan: Plan | None) -> float:
    """How well it stands this way up: on legs that point down, with its weight over them."""

    def bearing(pair: Pair) -> float:
        lowest = max(limb.lowest for limb in pair)
        drop = min(limb.line.points[:, 1].max() - limb.line.tip[1] for limb in pair)
        is_fin = min(limb.flatness for limb in pair) > 2
        return float(
            np.clip(1.6 * drop / pair[0].line.length, 0, 1)
            * (1 if lowest < 3 else 0.6)
            * (0.3 if is_fin else 1)
        )

    if anatomy.plan == "serpent":
        return 2 - 4 * anatomy.solid.height / anatomy.longest_line.length
    on_legs = sum(map(bearing, anatomy.legs))
    balance = float(np.clip(anatomy.footing, -0.4, 0.4))
    if anatomy.plan in ("fish", "winged"):
        balance = max(balance, 0.2)
    long = [pair for pair in anatomy.pairs if length_of(pair) > 0.3 * anatomy.solid.size]
    # From the side, a beast's neck and tail pass for arms, but it is then far wider than it is high.
    width, height, _ = anatomy.solid.points.std(axis=0)
    has_arms = anatomy.plan == "biped" and all(anatomy.arms) and len(long) < 3 and width < 1.6 * height
    limbs = 0.8 * min(on_legs, 1) * has_arms
    return (
        min(on_legs, 2.5) * (1 if balance > -0.12 else 0.3) + limbs + balance + 0.5 * (anatomy.plan == plan)
    )


def _lopsidedness(anatomy: Anatomy, mirror: Mirror) -> float:
    """A serpent winds, so it need not be mirrored."""
    return 3 * min(mirror.misfit, 0.15 if anatomy.plan == "serpent" else 0.5)


def _custom_of_up(up: Floats, bounds: tuple[Floats, Floats], name: str) -> float:
    """Each format has its custom, none has -Z, and a model often stands on the origin."""
    lowest = min(float(corner @ up) for corner in bounds)
    on_origin = abs(lowest) < 0.01 * float(length(bounds[1] - bounds[0]))
    usual = _Y_IS_UP.get(name.rpartition(".")[2].lower(), 0.8) if up @ Y else 0.15 if up @ Z > 0 else -0.5
    return usual + 0.5 * on_origin


def _better_up(gains: Floats, ways: list[tuple[Mirror, Floats]], chosen: int) -> Floats | None:
    """Upside down is too rare to be worth a doubt."""
    others = [
        (gain, up)
        for gain, (_, up) in zip(gains, ways, strict=True)
        if gain > _BETTER_UP and up.sum() > 0 and up @ ways[chosen][1] < 1
    ]
    return max(others, key=lambda other: other[0])[1] if others else None


def _lengthwise(anatomy: Anatomy) -> Anatomy:
    """A winding body has no plane of its own, so it is laid along Z."""
    way = np.linalg.eigh(np.cov(anatomy.solid.points[:, ::2].T))[1][:, 1]
    if abs(way[1]) > 0.98:
        return anatomy
    turned = anatomy.solid.moved(rigid(about(Y, -np.arctan2(*way))))
    return Anatomy(turned.moved(rigid(translation=-X * turned.points[:, 0].mean())), anatomy.ends)


def _custom_of_front(solid: Solid) -> float:
    """Models mostly face +Z or +X, and -Y where Z is up."""
    return 0.3 * float(unit(solid.from_mesh[2, :3]) @ [0.8, -1, 1])
