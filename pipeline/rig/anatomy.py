"""The parts of a creature, as things that can be turned about a joint, whatever hangs on what in its rig."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import matrix_inverse, transform, unit
from pipeline.rig.body import Body
from pipeline.rig.heading import LEVEL, Facing
from pipeline.rig.plans import Plan


@dataclass(frozen=True, eq=False)
class Marker:
    """A point that a node carries, in that node's own space."""

    node: int
    local: Floats

    def at(self, world: Floats) -> Floats:
        return transform(world[..., self.node, :, :], self.local)


def marker(body: Body, node: int, point: Floats) -> Marker:
    return Marker(node, transform(matrix_inverse(body.world[node]), point))


@dataclass(frozen=True, eq=False)
class Hinge:
    joint: int
    """The node at whose origin it turns."""
    members: list[int]
    """The nodes that turn."""


@dataclass(frozen=True, eq=False)
class Chain:
    """Hinges from the body outward. A leg has its hip, then its knee and its ankle if the rig has them."""

    hinges: tuple[Hinge, ...]
    tip: Marker

    @property
    def members(self) -> list[int]:
        return self.hinges[0].members

    def points(self, world: Floats) -> Floats:
        """Each joint and then the tip, as (…, hinges + 1, 3)."""
        joints = world[..., :3, 3][..., [hinge.joint for hinge in self.hinges], :]
        return np.concatenate([joints, self.tip.at(world)[..., None, :]], axis=-2)


@dataclass(frozen=True, eq=False)
class Anatomy:
    plan: Plan
    facing: Facing
    """As its shape and bones say, which an artist may have overruled."""
    hips: int
    ahead: Floats
    """The direction of `facing`, in the hips' own space."""
    spine: Chain | None = None
    """From the hips to the head, which is its last hinge."""
    jaw: Hinge | None = None
    tail: Chain | None = None
    legs: tuple[Chain, ...] = ()
    """From the front to the back."""
    arms: tuple[Chain, ...] = ()
    wings: tuple[Chain, ...] = ()

    def forward(self, body: Body) -> Floats:
        return unit(body.world[self.hips, :3, :3] @ self.ahead * LEVEL)

    @property
    def appendages(self) -> list[int]:
        """The nodes of the tail and the wings."""
        return [node for chain in (*self.wings, self.tail) if chain for node in chain.members]
