"""A monster's shells, and the bones that each one follows."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from .shells import Shell
from .skeleton import Skeleton, other_side
from .space import Array, Field, Point, ease, unit

Weights = dict[str, Array]
Skin = Callable[[Array], Weights]


@dataclass
class Figure:
    skeleton: Skeleton
    parts: list[tuple[Shell, Weights]] = field(default_factory=list)

    def add(self, skin: Skin | str, *shells: Shell) -> None:
        """A bone's name stands for a skin that follows that bone alone."""
        self.parts += [(shell, _weigh(skin, shell.points)) for shell in shells]

    def add_pair(self, skin: Skin | str, *shells: Shell) -> None:
        """Adds shells of the right side, and their mirror images."""
        self.add(skin, *shells)
        for shell, weights in self.parts[-len(shells) :]:
            self.parts.append((shell.mirrored(), {other_side(bone): w for bone, w in weights.items()}))


def bending(skeleton: Skeleton, bones: Sequence[str], softness: float) -> Skin:
    """Hands over from each bone to the next, within `softness` of the plane that halves their joint."""

    def skin(points: Array) -> Weights:
        weights: Weights = {bones[0]: np.ones(len(points))}
        for before, after in itertools.pairwise(bones):
            upper, lower = skeleton[before], skeleton[after]
            onward = unit(unit(upper.tail - upper.head) + unit(lower.tail - lower.head))
            weights[after] = weights[before] * ease((points - lower.head) @ onward, -softness, softness)
            weights[before] = weights[before] - weights[after]
        return weights

    return skin


def mixed(first: Skin | str, second: Skin | str, share_of_second: Field) -> Skin:
    def skin(points: Array) -> Weights:
        share = share_of_second(points)
        weights = {bone: weight * (1 - share) for bone, weight in _weigh(first, points).items()}
        for bone, weight in _weigh(second, points).items():
            weights[bone] = weights.get(bone, 0) + weight * share
        return weights

    return skin


def pinned(skin: Skin, root: Point) -> Skin:
    """Moves as one piece with the skin at `root`, as a spike does."""
    return lambda points: skin(np.tile(root, (len(points), 1)))


def _weigh(skin: Skin | str, points: Array) -> Weights:
    return {skin: np.ones(len(points))} if isinstance(skin, str) else skin(points)
