"""Finding arms and legs: by their names where those mean something, else by the skeleton's symmetry."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import length, unit
from pipeline.rig.body import Body
from pipeline.rig.names import words


@dataclass(frozen=True)
class Limb:
    upper: int
    lower: int | None
    end: int | None
    """The hand or foot. A toy's limb may be one stiff piece."""

    @property
    def nodes(self) -> list[int]:
        return [node for node in (self.upper, self.lower, self.end) if node is not None]


Pair = tuple[Limb, Limb]

_SIDES = {"l": "left", "left": "left", "lf": "left", "r": "right", "right": "right", "rt": "right"}
_SIDES |= {"左": "left", "右": "right"}
_HELPER = re.compile(
    r"\b(ik|fk|mch|org|ctrl|ctl|control|pole|target|end|tip|nub|roll|tweak|slot|socket|armor|armour|pad)\b"
    r"|twist|thumb|index|middle|ring|pinky|little|finger|slot|share"
)
# For each of a limb's three bones, the patterns to try in turn, on the words without the side.
_ARM = (
    (r"up(per)? ?arm|arm up|(front|fore) leg up", r"\barm\b|^腕$", r"shoulder|shldr|humerus"),
    (r"(fore|low(er)?) ?arm|arm low|(front|fore) leg low", r"elbow|radius|ひじ", r"\barm\b"),
    (r"wrist|手首", r"\bhand\b", r"palm"),
)
_LEG = (
    (r"thigh|up(per)? ?leg|leg up", r"\bleg\b|^足$", r"femur", r"\bhip\b"),
    (r"calf|shin|low(er)? ?leg|leg low", r"knee|tibia|ひざ", r"\bleg\b"),
    (r"foot|足首", r"ankle"),
)
_VRM = {"arm": ("UpperArm", "LowerArm", "Hand"), "leg": ("UpperLeg", "LowerLeg", "Foot")}
_MIRROR_TOLERANCE = 0.1
"""In body sizes. Generated rigs are only roughly symmetric."""


def named_pair(body: Body, kind: str) -> Pair | None:
    """The left and right "arm" or "leg", as the file labels them."""
    left, right = (_stated(body, kind, side) or _named(body, kind, side) for side in ("left", "right"))
    return (left, right) if left and right and not set(left.nodes) & set(right.nodes) else None


def mirrored_pairs(body: Body) -> list[Pair]:
    """Chains of bones that mirror each other, longest first. Which is left is not known."""
    # The heaviest bones are enough to tell, and keep the search small on a rig with hundreds.
    bones = sorted(body.bones, key=lambda bone: -round(float(body.masses[bone]), 6))[:64]
    points = body.middles[bones] / body.size
    related = np.array([[other in line for other in bones] for line in map(set, map(body.ancestry, bones))])
    twins = _twins(points, related | related.T)
    chains = [_chains(body, bones[a], bones[b]) for a, b in twins]
    pairs: list[Pair] = []
    taken: set[int] = set()
    for first, second in sorted(chains, key=lambda chain: -_span(body, chain[0]) - _span(body, chain[1])):
        if not taken & {*first, *second}:
            pairs.append((_limb(body, first), _limb(body, second)))
            taken |= {*body.subtree(first[0]), *body.subtree(second[0])}
    return pairs


def _stated(body: Body, kind: str, side: str) -> Limb | None:
    upper, lower, end = (body.model.humanoid.get(side + part) for part in _VRM[kind])
    return None if upper is None else Limb(upper, lower, end)


def _named(body: Body, kind: str, side: str) -> Limb | None:
    names = {}
    for node in body.order:
        parts = words(re.sub("^([左右])", r"\1 ", body.model.nodes[node].name.rpartition(":")[2]))
        name = " ".join(part for part in parts if part not in _SIDES)
        on_side = any(_SIDES.get(part) == side for part in parts)
        is_front_leg = kind == "leg" and re.search(r"front|fore", name)
        if on_side and not is_front_leg and not _HELPER.search(name) and _shows(body, node):
            names[node] = name
    found: list[int | None] = []
    for patterns in _ARM if kind == "arm" else _LEG:
        above = {node for bone in found if bone is not None for node in body.ancestry(bone)}
        matches = (
            node
            for pattern in patterns
            for node, name in names.items()
            if node not in above and re.search(pattern, name) and not (found and _is_shell(body, node, found))
        )
        found.append(next(matches, None))
    upper, lower, end = found
    return None if upper is None else Limb(upper, lower, end)


def _shows(body: Body, node: int) -> bool:
    """A hand that owns no vertex still marks where the arm ends."""
    return node in body.moving_nodes or (
        body.model.nodes[node].mesh is None and body.model.nodes[node].parent in body.moving_nodes
    )


def _is_shell(body: Body, node: int, found: list[int | None]) -> bool:
    """A rigid mesh hung on a bone, at the bone's own joint, is not the next bone."""
    parent = body.model.nodes[node].parent
    return parent in found and bool(length(body.joints[node] - body.joints[parent]) < 0.01 * body.size)


def _twins(points: Floats, related: Floats) -> list[tuple[int, int]]:
    """The pairs of points that the best upright mirror swaps."""
    first, second = np.nonzero(np.triu(related == 0))
    across = points[first] - points[second]
    level = (np.abs(across[:, 1]) < _MIRROR_TOLERANCE / 2) & (length(across) > _MIRROR_TOLERANCE / 2)
    if not level.any():
        return []
    normals = unit(across[level] * [1, 0, 1])
    depth = (
        normals @ points.T - np.sum(normals * (points[first] + points[second])[level] / 2, axis=1)[:, None]
    )
    images = points - 2 * depth[..., None] * normals[:, None]
    squares = np.square(images).sum(axis=2)[..., None] - 2 * images @ points.T + np.square(points).sum(axis=1)
    match = squares.argmin(axis=2)
    miss = np.sqrt(np.maximum(squares.min(axis=2), 0)) / _MIRROR_TOLERANCE
    own = np.arange(len(points))
    swapped = (related[own, match] == 0) & (miss < 1) & (np.take_along_axis(match, match, axis=1) == own)
    # A flat figure is its own image from front to back as well, so only true swaps earn anything.
    best = np.argmax((swapped - np.minimum(miss, 1)).sum(axis=1).round(6))
    return [(int(a), int(match[best, a])) for a in own if swapped[best, a] and depth[best, a] > 0]


def _chains(body: Body, first: int, second: int) -> tuple[list[int], list[int]]:
    one, other = body.ancestry(first), body.ancestry(second)
    return [n for n in reversed(one) if n not in other], [n for n in reversed(other) if n not in one]


def _span(body: Body, chain: list[int]) -> float:
    return float(length(np.diff([*body.joints[chain], body.tips[chain[-1]]], axis=0)).sum())


def _limb(body: Body, chain: list[int]) -> Limb:
    """The two longest bones in a row are the limb; before them is a collar or hip, after them a hand or
    foot.
    """
    if len(chain) < 3:
        return Limb(chain[0], chain[1] if len(chain) == 2 else None, None)
    lengths = length(np.diff(body.joints[chain], axis=0))
    start = int(np.argmax([min(a, b) + (a + b) / 4 for a, b in pairwise(lengths)]))
    return Limb(chain[start], chain[start + 1], chain[start + 2])
