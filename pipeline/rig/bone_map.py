"""Which bone of another skeleton drives each of a body's: by name where the two are one design, else by
what the bones are.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import IDENTITY, Y, about, between, length, multiply, rotate, unit
from pipeline.rig.body import Body
from pipeline.rig.limbs import Limb, Pair
from pipeline.rig.skeleton import Skeleton
from pipeline.rig.standing import tree_path

_STRAIGHT = np.cos(np.radians(15))
_MOST_MISFIT = 0.4
"""How far namesake joints may lie apart, as a share of the skeleton's spread. A fox's and a bear's are
within it; bones that an automatic rigger numbered alike in two animals are not.
"""


@dataclass(frozen=True, eq=False)
class Link:
    """A bone turns as the source's `first` does, or by a `share` of the way toward its `second`."""

    first: int
    second: int
    share: float = 0.0
    align: Floats = field(default_factory=lambda: IDENTITY)
    """Applied before: from the bone's own rest pose to the source's."""


@dataclass(frozen=True, eq=False)
class BoneMap:
    links: dict[int, Link]
    scale: float
    """The body's stride over the source's."""
    by_name: bool
    turn: Floats = field(default_factory=lambda: IDENTITY)
    """Brings the source to face as the body does."""


def map_bones(source: Skeleton, target: Skeleton, namesakes: dict[int, int]) -> BoneMap | None:
    """Both stand and face +Z. `namesakes` has the target's node for each of the source's that has one."""
    twins = {own: other for other, own in namesakes.items() if own in target.body.moving_nodes}
    is_alike = _same_tree(source.body, target.body, twins)
    both_humanoid = source.is_humanoid and target.is_humanoid
    if is_alike and not both_humanoid and (found := _by_name(source, target, twins)):
        return found
    if source.plan != target.plan:
        return None
    links = _trunk(source, target) | _along(source.tail, target.tail)
    for theirs, own in _limbs(source, target):
        links = _collar(source, target, theirs, own) | links | _limb(source, target, theirs, own)
    if is_alike:
        links = _with_namesakes(target.body, links, twins)
    if len(links) < 2:
        return None
    legs = [_leg_length(each, each.legs) for each in (source, target)]
    return BoneMap(links, legs[1] / legs[0] if all(legs) else target.body.size / source.body.size, False)


def _same_tree(source: Body, target: Body, twins: dict[int, int]) -> bool:
    """Most of the body's bones have namesakes, and those hang on each other in the same order."""
    named = [bone for bone in target.bones if bone in twins]
    in_order = [
        all(twins[above] in source.ancestry(twins[bone]) for above in target.ancestry(bone) if above in named)
        for bone in named
    ]
    return 2 * len(named) > len(target.bones) and sum(in_order) >= 0.9 * len(named)


def _by_name(source: Skeleton, target: Skeleton, twins: dict[int, int]) -> BoneMap | None:
    """The joints themselves tell how the two are turned, which is surer than a guess at each one's front."""
    bones = [bone for bone in target.body.bones if bone in twins]
    own, theirs = target.body.joints[bones], source.body.joints[[twins[bone] for bone in bones]]
    own, theirs = own - own.mean(axis=0), theirs - theirs.mean(axis=0)
    spreads = float(np.linalg.norm(own)), float(np.linalg.norm(theirs))
    if not all(spreads):
        return None
    scale = spreads[0] / spreads[1]

    def facing(raising: Floats) -> Floats:
        level = rotate(raising, theirs) * [1, 0, 1]
        return multiply(about(Y, np.arctan2(np.cross(level, own)[:, 1].sum(), (level * own).sum())), raising)

    def misfit(turn: Floats) -> float:
        return float(np.linalg.norm(rotate(turn, theirs) * scale - own)) / spreads[0]

    # A straight spine fits any roll about itself, so upright is preferred wherever it will do.
    turns = (facing(between(up, Y)) for up in (Y, *np.eye(3)[[2, 0]], *-np.eye(3)))
    if (turn := next((each for each in turns if misfit(each) < _MOST_MISFIT), None)) is None:
        return None
    legs = [limb.nodes for pair in target.legs for limb in pair if set(limb.nodes) <= set(twins)]
    if their_legs := sum(_length(source.body, [twins[node] for node in leg]) for leg in legs):
        scale = sum(_length(target.body, leg) for leg in legs) / their_legs
    return BoneMap({own: Link(other, other) for own, other in twins.items()}, scale, True, turn)


def _length(body: Body, chain: Sequence[int]) -> float:
    return float(length(np.diff(body.joints[list(chain)], axis=0)).sum())


def _leg_length(skeleton: Skeleton, legs: Sequence[Pair]) -> float:
    floor = skeleton.body.points[:, 1].min()
    return float(np.mean([skeleton.root_of(pair)[1] - floor for pair in legs])) if legs else 0.0


def _along(theirs: Sequence[int], own: Sequence[int]) -> dict[int, Link]:
    """Two chains of any lengths, end to end."""
    if not theirs:
        return {}
    places = (
        np.linspace(0, len(theirs) - 1, len(own)) if len(own) > 1 else [0.6 * (len(theirs) - 1)] * len(own)
    )
    return _at(theirs, own, list(places))


def _at(theirs: Sequence[int], own: Sequence[int], places: Sequence[float]) -> dict[int, Link]:
    return {
        node: Link(theirs[int(place)], theirs[int(np.ceil(place))], float(place % 1))
        for node, place in zip(own, places, strict=True)
    }


def _front_to_back(skeleton: Skeleton) -> list[Pair]:
    return sorted(skeleton.legs, key=lambda pair: -skeleton.root_of(pair)[2])


def _landmarks(skeleton: Skeleton) -> tuple[int | None, int | None, int | None]:
    """Its hips, chest and head."""
    body, legs = skeleton.body, _front_to_back(skeleton)

    def fork(*pairs: Pair) -> int | None:
        return body.common_ancestor(*(limb.upper for pair in pairs for limb in pair))

    if skeleton.spine:
        return skeleton.spine[0], skeleton.spine[-1], skeleton.head
    chest = skeleton.wings or (legs[0] if len(legs) > 1 else None)
    hips = fork(legs[-1]) if legs else None
    return skeleton.trunk[0] if hips is None else hips, chest and fork(chest), skeleton.head


def _trunk(source: Skeleton, target: Skeleton) -> dict[int, Link]:
    marks = [
        (theirs, own)
        for theirs, own in zip(_landmarks(source), _landmarks(target), strict=True)
        if theirs is not None and own is not None
    ]
    links = {own: Link(theirs, theirs) for theirs, own in marks[:1]}
    for start, end in pairwise(marks):
        paths = tree_path(source.body, start[0], end[0]), tree_path(target.body, start[1], end[1])
        stretch = _along(*paths) if target.is_humanoid else _by_length(source.body, target.body, *paths)
        is_new = not target.is_humanoid or (start[1] == end[1] and len(links) == 1)
        links = links | stretch if is_new else stretch | links
    # A bone above the hips may have the belly's weights, and must not stay behind.
    for node in target.body.ancestry(marks[0][1]) if marks else ():
        if node in target.body.bones:
            links.setdefault(node, links[marks[0][1]])
    return links


def _by_length(source: Body, target: Body, theirs: list[int], own: list[int]) -> dict[int, Link]:
    """One long bone of a back spans several short ones, and so turns as the one at its middle does."""
    if len(theirs) < 2 or len(own) < 2:
        return _along(theirs, own)

    def middles(body: Body, chain: list[int]) -> Floats:
        spans = length(np.diff(body.joints[chain], axis=0)) + 1e-9
        return np.asarray((np.cumsum(spans) - spans / 2) / spans.sum())

    places = np.interp(middles(target, own), middles(source, theirs), np.arange(len(theirs) - 1))
    return _at(theirs, own, [*places, len(theirs) - 1])


def _limbs(source: Skeleton, target: Skeleton) -> list[tuple[Limb, Limb]]:
    theirs, own = _front_to_back(source), _front_to_back(target)
    # Further pairs repeat the source's in turn, so that neighbours still step apart.
    pairs = [(theirs[number % len(theirs)], pair) for number, pair in enumerate(own) if theirs]
    pairs += [(a, b) for a, b in ((source.arms, target.arms), (source.wings, target.wings)) if a and b]
    return [limbs for a, b in pairs for limbs in zip(a, b, strict=True)]


def _collar(source: Skeleton, target: Skeleton, theirs: Limb, own: Limb) -> dict[int, Link]:
    """A shoulder or hip bone that carries only this limb."""
    above, own_above = source.body.model.nodes[theirs.upper].parent, target.body.model.nodes[own.upper].parent
    if above is None or own_above is None or len(target.body.children[own_above]) > 1:
        return {}
    return {own_above: Link(above, above)}


def _limb(source: Skeleton, target: Skeleton, theirs: Limb, own: Limb) -> dict[int, Link]:
    """A person's arms rest in a T, an A or hanging, and so are aimed as the source's are. Other limbs keep
    their own stance, wide or crouched.
    """
    aims, own_aims = _directions(source, theirs), _directions(target, own)
    is_person = source.is_humanoid
    is_arm = own in (target.arms or ())
    links, align = {}, IDENTITY
    for number, node in enumerate(own.nodes):
        other = theirs.nodes[min(number, len(theirs.nodes) - 1)]
        aim = aims[min(number, len(aims) - 1)]
        if is_person and is_arm and number < len(own_aims):
            align = multiply(between(rotate(align, own_aims[number]), aim), align)
        elif is_person and not is_arm:
            # A file with no mesh may rest in the first frame of its stride.
            align = between(-Y, aim) if number < 2 and aim @ -Y < _STRAIGHT else IDENTITY
        links[node] = Link(other, other, align=align)
    if own.lower is None and theirs.lower is not None:
        links[own.upper] = Link(theirs.upper, theirs.lower, 0.4, align)
    return links


def _directions(skeleton: Skeleton, limb: Limb) -> Floats:
    joints = [*skeleton.body.joints[limb.nodes], skeleton.extremity(limb)[1]]
    return unit(np.diff(joints[:3], axis=0))


def _with_namesakes(body: Body, links: dict[int, Link], twins: dict[int, int]) -> dict[int, Link]:
    """Fingers, toes and ears, each aimed as the bone that it hangs on is."""
    extra = {}
    for node, other in twins.items():
        above = next((links[each] for each in body.ancestry(node) if each in links), None)
        if above is not None:
            extra[node] = Link(other, other, align=above.align)
    return extra | links
