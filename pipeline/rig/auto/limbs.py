"""The ends of a body that are limbs, in a space where it is mirrored in x = 0 and stands on y = 0."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length, unit
from pipeline.rig.auto.ends import End, Ends
from pipeline.rig.auto.line import MIRROR, Line, line_through
from pipeline.rig.auto.solid import Solid

_EXPOSED = 0.06
_ALIKE = 0.4
"""How far a limb may lie from its twin's image, in lengths of the limb. A stride is within it."""


@dataclass(frozen=True, eq=False)
class Limb:
    solid: Solid
    whole: Line
    """From the middle of the trunk to the tip."""
    exit: float
    """How far along `whole` it leaves the trunk's flesh."""
    flesh: Indices

    @cached_property
    def line(self) -> Line:
        return self.whole.between(self.exit)

    @property
    def root(self) -> Floats:
        return np.asarray(self.line.points[0])

    @cached_property
    def side(self) -> int:
        """1 on the side of +X, and -1 on the other."""
        return 1 if self.line.points[:, 0].mean() > self.whole.points[0, 0] else -1

    @cached_property
    def thickness(self) -> float:
        return float(np.median(self.line.depth))

    @cached_property
    def bulk(self) -> float:
        """The volume of a tube as thick as it is, to which a cape or a blade adds little."""
        return float(np.square(self.line.depth).mean() * self.line.length)

    def mirrored(self) -> "Limb":
        flesh = np.unique(self.solid.nearest(self.solid.points[self.flesh] * MIRROR))
        return Limb(self.solid, Line(self.whole.points * MIRROR, self.whole.depth), self.exit, flesh)

    @cached_property
    def lowest(self) -> float:
        return float(self.solid.points[self.flesh, 1].min())

    @property
    def is_grounded(self) -> bool:
        return bool(self.line.points[len(self.line.points) // 2 :, 1].min() < ground_level(self.solid))

    @cached_property
    def steepness(self) -> float:
        """1 if it points straight down from its root, and 0 if it lies level."""
        return float(-unit(self.line.tip - self.root)[1])

    @cached_property
    def flatness(self) -> float:
        """Its breadth over its thickness, nearer the body than a hand or what that holds."""
        points, ratios = self.solid.points[self.flesh], []
        for share in (0.25, 0.4, 0.55):
            before, middle, after = self.line.at_share([share - 0.15, share, share + 0.15])
            offsets = points - middle
            cut = offsets[(np.abs(offsets @ unit(after - before)) < 1) & (length(offsets) < self.line.length)]
            spreads = np.linalg.eigvalsh(np.cov(cut.T)) if len(cut) > 3 else np.ones(3)
            ratios.append(np.sqrt(spreads[2] / max(spreads[1], 0.3)))
        return float(np.median(ratios))

    @cached_property
    def is_exposed(self) -> bool:
        """Whether air lies between it and the rest. The corner of a box has none."""
        others = self.solid.points[:: len(self.solid) // 40 + 1]
        between = np.linspace(self.line.at_share(0.92), others, 10)[1:6]
        is_long = self.line.length > 0.35 * self.solid.size
        return bool(1 - self.solid.holds(between).mean() > _EXPOSED * (0.3 if is_long else 1))


Pair = tuple[Limb, Limb]
"""The limb on the side of +X comes first."""


def ground_level(solid: Solid) -> float:
    return min(0.11 * solid.size, 0.25 * solid.height)


def find_limbs(solid: Solid, ends: Ends) -> list[Limb]:
    """Fingers, toes and feathers count as part of the limb that they grow from."""
    is_deep = solid.depth >= 0.68 * solid.depth[np.abs(solid.points[:, 0]) <= solid.depth].max(initial=0)
    is_trunk = np.abs(solid.points[:, 0]) <= np.maximum(np.where(is_deep, 1.1, 0.5) * solid.depth, 1.5)
    is_trunk[ends.core] = True
    starts = [_last_in_trunk(end, is_trunk[end.cells]) for end in ends.all]
    groups: dict[int, list[int]] = {}
    for number, (end, start) in enumerate(zip(ends.all, starts, strict=True)):
        if end.parent is not None and end.fork - start > 0.35 * (len(end.cells) - end.fork):
            next(group for group in groups.values() if end.parent in group).append(number)
        else:
            groups[number] = [number]
    limbs = (_limb(solid, [ends.all[n] for n in group], starts[first]) for first, group in groups.items())
    return [limb for limb in limbs if limb.line.length > max(0.05 * solid.size, 3) and limb.is_exposed]


def _last_in_trunk(end: End, in_trunk: Floats) -> int:
    """A limb that leaves the trunk and comes back to the middle, as a crossed arm does, stays a limb."""
    places = np.flatnonzero(in_trunk)
    long_gaps = np.flatnonzero(np.diff(places) > 0.3 * len(end.cells))
    return int(places[long_gaps[0]] if len(long_gaps) else places[-1])


def _limb(solid: Solid, parts: list[End], start: int) -> Limb:
    grounded = [end for end in parts if solid.points[end.cells[-1], 1] < ground_level(solid)]
    main = max(grounded or parts, key=lambda end: float(np.square(solid.depth[end.cells]).sum()))
    trunk, cells = main.cells[: start + 1], main.cells
    # The route to a limb leaves the middle gradually, so the trunk is measured where it is still central.
    central = trunk[np.abs(solid.points[trunk, 0]) <= np.maximum(0.25 * solid.depth[trunk], 1.5)]
    base = central[-1] if len(central) and main.fork <= start else trunk[-1]
    whole = line_through(solid, cells[int(np.argmax(cells == base)) :])
    outside = length(whole.points - solid.points[base]) > solid.depth[base]
    leaves = whole.along[np.argmax(outside)] if outside.any() else whole.length
    return Limb(solid, whole, float(leaves), np.concatenate([end.flesh for end in parts]))


def find_pairs(limbs: list[Limb]) -> list[Pair]:
    sides = ([limb for limb in limbs if limb.side == side] for side in (1, -1))
    candidates = sorted(((unlikeness(a, b), a, b) for a, b in product(*sides)), key=lambda each: each[0])
    pairs: list[Pair] = []
    for difference, left, right in candidates:
        if difference < _ALIKE and not any(left in pair or right in pair for pair in pairs):
            pairs.append((left, right))
    return pairs


def unlikeness(left: Limb, right: Limb) -> float:
    """Each is seen from its own root, so that a bent body still has pairs."""
    shares = np.linspace(0, 1, 6)
    a, b = (limb.line.at_share(shares) - limb.root for limb in (left, right))
    apart = length(a - b * MIRROR).mean() + 0.5 * length((left.root - right.root)[1:])
    unequal = abs(left.line.length - right.line.length)
    return float((0.6 * apart + 0.3 * unequal) / (left.line.length + right.line.length + 6) * 2)


def root_of(pair: Pair) -> Floats:
    return (pair[0].root + pair[1].root) / 2


def length_of(pair: Pair) -> float:
    return (pair[0].line.length + pair[1].line.length) / 2
