"""Which limbs are legs, arms and wings, and so which plan a body has."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import Z, length
from pipeline.rig.auto.arms import find_arms
from pipeline.rig.auto.ends import Ends
from pipeline.rig.auto.limbs import Limb, Pair, find_limbs, find_pairs, length_of, root_of
from pipeline.rig.auto.line import MIRROR, Line, line_through, straight
from pipeline.rig.auto.solid import Solid, route
from pipeline.rig.plans import Plan

_FLAT = 2.7
_MOST_PAIRS = 8


@dataclass(frozen=True, eq=False)
class Anatomy:
    """Of a solid that is mirrored in x = 0 and stands on y = 0. It may face +Z or -Z."""

    solid: Solid
    ends: Ends

    @cached_property
    def limbs(self) -> list[Limb]:
        return find_limbs(self.solid, self.ends)

    @cached_property
    def pairs(self) -> list[Pair]:
        return find_pairs(self.limbs)

    @cached_property
    def centre(self) -> Floats:
        """Of the flesh that has a twin, so that what it holds on one side does not count."""
        points = self.solid.points[::3]
        twinned = points[self.solid.holds(points * MIRROR)]
        return np.asarray((twinned if len(twinned) > 0.25 * len(points) else points).mean(axis=0))

    @cached_property
    def wings(self) -> Pair | None:
        def are_wings(pair: Pair) -> bool:
            span = min(abs(limb.line.tip[0] - limb.root[0]) for limb in pair)
            is_high = min(limb.root[1] for limb in pair) > 0.3 * self.solid.height
            # No arm is twice as long as its owner is high, so such a limb need not be so flat.
            least = _FLAT * (0.6 if span > 2 * self.solid.height else 1)
            return bool(
                min(limb.flatness for limb in pair) > least and span > 0.2 * self.solid.size and is_high
            )

        return max(filter(are_wings, self.pairs), key=length_of, default=None)

    @cached_property
    def grounded(self) -> list[Pair]:
        """The pairs that it could stand on, from -Z to +Z. Fangs, fins and hems are too slight."""
        pairs = [
            pair
            for pair in self.pairs
            if pair is not self.wings
            and all(limb.is_grounded and limb.steepness > -0.3 for limb in pair)
            and min(limb.flatness for limb in pair) < 1.3 * _FLAT
        ]
        longest, thickest = max(map(length_of, pairs), default=0), max(map(_thickness, pairs), default=0)
        pairs = [p for p in pairs if length_of(p) > 0.35 * longest and _thickness(p) > 0.35 * thickest]
        return sorted(pairs, key=lambda pair: float(root_of(pair)[2] + 0.2 * pair[0].line.tip[2]))

    @cached_property
    def legs(self) -> list[Pair]:
        """From -Z to +Z. Arms that hang to the ground start above the legs, not ahead of them."""
        pairs = self.grounded
        if len(pairs) < 2:
            return (
                sorted([*pairs, *self._lifted(pairs[0])], key=lambda pair: root_of(pair)[2]) if pairs else []
            )
        _, rise, run = np.ptp([root_of(pair) for pair in pairs], axis=0)
        spread = np.ptp([limb.line.tip[2] for pair in pairs for limb in pair])
        if len(pairs) > 2 and spread > 0.6 * self.solid.height:
            return sorted(sorted(pairs, key=length_of)[-_MOST_PAIRS:], key=pairs.index)
        are_planted = all(min(limb.lowest for limb in p) < 0.06 * self.solid.height + 1 for p in pairs)
        # Behind a tall body, something much thinner than its legs is a cape, or a tail's feathers.
        thin, thick = sorted(map(_thickness, (pairs[0], pairs[-1])))
        short, long = sorted(map(length_of, (pairs[0], pairs[-1])))
        tallness = self.solid.points[:, 1].std() / self.solid.points[:, 2].std()
        is_tall = tallness > (1 if short < 0.6 * long else 1.5)
        if (
            are_planted
            and (thin > 0.7 * thick or not is_tall)
            and run > max(0.9 * rise, min(0.16 * self.solid.size, 0.5 * self.solid.height))
        ):
            return [pairs[0], pairs[-1]]
        return [min(pairs, key=self._as_only_legs)]

    @cached_property
    def arms(self) -> tuple[Limb | None, Limb | None]:
        """On the side of +X, then -X. They need not match: one may be raised, or hold something."""
        taken = [limb for pair in (*self.legs, self.wings or ()) for limb in pair]
        hips = max((root_of(pair)[1] for pair in self.legs), default=0.3 * self.solid.height)
        return find_arms([limb for limb in self.limbs if limb not in taken], self.pairs, hips)

    @cached_property
    def plan(self) -> Plan:
        if len(self.legs) == 1 and self._stands_on_two and (not self.wings or self._is_armed_and_upright):
            return "biped"
        if self.wings:
            return "winged"
        if len(self.legs) > 1 and not self._is_puddle:
            return "quadruped" if len(self.legs) == 2 else "many-legged"
        return self._legless_plan()

    @cached_property
    def longest_line(self) -> Line:
        first = int(self.ends.all[0].cells[-1])
        return self._line_between(first, int(self.solid.distances([first]).argmax()))

    @cached_property
    def spine(self) -> Line:
        """Of a body that lies level: from its end toward -Z to its end toward +Z."""
        line = self._line_between(self.end_toward(-1), self.end_toward(1))
        if line.length > 0.5 * np.ptp(self.solid.points[:, 2]):
            return line
        ends = self.solid.points[self.solid.nearest(self.centre + np.outer([-1, 1], Z) * self.solid.size)]
        return straight(self.solid, *ends)

    @cached_property
    def trunk_cells(self) -> Indices:
        slight = [pair for pair in self.pairs if length_of(pair) < 0.3 * self.solid.size]
        limbs = [limb for pair in (*self.legs, *slight, self.wings or ()) for limb in pair]
        outside = [limb.flesh[np.abs(self.solid.points[limb.flesh, 0]) > 2] for limb in limbs]
        return np.setdiff1d(np.arange(len(self.solid)), np.concatenate([[], *outside]))

    def end_toward(self, way: int) -> int:
        """The trunk's furthest cell along Z, or the tip of a tail that curls on from there."""
        points, cells = self.solid.points, self.trunk_cells
        merits = way * points[cells, 2] + 0.3 * self._from_core[cells] - np.abs(points[cells, 0])
        cell = int(cells[merits.argmax()])
        onward = [
            int(end.cells[-1])
            for end in self.ends.all
            if (length(points[end.cells] - points[cell]) < 1.5 * self.solid.depth[end.cells] + 2).any()
            and self._from_core[end.cells[-1]] > self._from_core[cell] + 0.06 * self.solid.size
            and end.cells[-1] in cells
            and not self._is_at_a_foot(points[end.cells[-1]])
        ]
        return onward[0] if onward else cell

    @cached_property
    def footing(self) -> float:
        """How far its base reaches around the point below its centre, in heights of that centre."""
        low = self.solid.points[self.solid.points[:, 1] < 0.5 + 0.04 * self.solid.height][:, ::2]
        offsets = low - self.centre[::2]
        return float(min(offsets.max(axis=0).min(), -offsets.min(axis=0).max()) / max(self.centre[1], 1))

    @cached_property
    def _from_core(self) -> Floats:
        return self.solid.distances([self.ends.core])

    def _lifted(self, planted: Pair) -> list[Pair]:
        """The other legs of a quadruped that leaps: as long, far along a level trunk, and not spread."""

        def matches(pair: Pair) -> bool:
            _, rise, run = np.abs(root_of(pair) - root_of(planted))
            spread = abs(pair[0].line.tip[0] - pair[0].root[0])
            is_alike = length_of(pair) > 0.65 * length_of(planted) and spread < 0.5 * length_of(pair)
            return bool(is_alike and run > max(2 * rise, 0.2 * self.solid.size) and pair[0].steepness > 0)

        return [pair for pair in self.pairs if pair is not self.wings and matches(pair)][:1]

    def _is_at_a_foot(self, point: Floats) -> bool:
        legs = (limb for pair in self.legs for limb in pair)
        return any(length(leg.line.points - point).min() < 2 * leg.thickness for leg in legs)

    def _line_between(self, first: int, last: int) -> Line:
        a, b = route(self.ends.steps, first), route(self.ends.steps, last)
        shared = len(np.intersect1d(a, b))
        return line_through(self.solid, np.concatenate([a[shared:][::-1], b[shared - 1 :]]))

    def _as_only_legs(self, pair: Pair) -> float:
        """Least for the pair that is lowest, thickest and most under the body."""
        foot = pair[0].line.at_share(0.8)
        lowest = max(limb.lowest for limb in pair)
        return float(abs(foot[0]) + abs(foot[2] - self.centre[2]) + 2 * lowest - 3 * _thickness(pair))

    @property
    def _stands_on_two(self) -> bool:
        under = abs(root_of(self.legs[0])[2] - self.centre[2]) < 0.4 * self.solid.height
        stride = abs(self.legs[0][0].line.tip[0] - self.legs[0][1].line.tip[0])
        under = under and stride < 0.75 * self.solid.height
        return under and max(limb.steepness for limb in self.legs[0]) > 0.55

    @property
    def _is_armed_and_upright(self) -> bool:
        arms = [arm for arm in self.arms if arm and arm.flatness < _FLAT]
        return len(arms) == 2 and self.solid.height > 0.8 * np.ptp(self.spine.points[:, 2])

    @property
    def _is_puddle(self) -> bool:
        """A round mass that lies on the ground, with tendrils that lie there too."""
        belly = self.solid.points[self.ends.core, 1] - self.solid.depth[self.ends.core]
        raised = np.median([limb.line.at_share(0.5)[1] for pair in self.legs for limb in pair])
        width, _, depth = self.solid.points.std(axis=0)
        return bool(
            belly < 0.1 * self.solid.height and raised < 0.2 * self.solid.height and depth < 1.4 * width
        )

    def _legless_plan(self) -> Plan:
        line = self.longest_line
        slenderness = line.length / np.sqrt(len(self.solid) / max(line.length, 1))
        width, height, depth = self.solid.points.std(axis=0)
        if all(self.arms) and height > 1.5 * depth and self.footing > 0.03:
            return "biped"
        tips = self.solid.points[[end.cells[-1] for end in self.ends.all]]
        is_limbless = length(tips[:, None] - line.points).min(axis=1).max() < 0.12 * line.length
        if (
            is_limbless
            and slenderness > 9.5
            and np.ptp(line.points[:, ::2], axis=0).max() > 0.3 * self.solid.height
        ):
            return "serpent"
        return "fish" if max(width, depth) > max(1.9 * min(width, depth), 1.3 * height) else "blob"


def _thickness(pair: Pair) -> float:
    return (pair[0].thickness + pair[1].thickness) / 2
