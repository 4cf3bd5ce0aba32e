"""A direction on the ground, and the clues that point to one."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import unit
from pipeline.rig.body import Body

LEVEL = np.array([1.0, 0.0, 1.0])
SURE = 1.9
"""The weight of evidence that settles a facing."""
_SNAP = np.cos(np.radians(5))
"""Generated rigs are a few degrees out of true, so a direction this near to one of the rig's axes is
that axis.
"""


@dataclass(frozen=True)
class Facing:
    degrees: float
    """About Y, from +Z toward +X."""
    evidence: tuple[str, ...]
    is_sure: bool


@dataclass(frozen=True, eq=False)
class Clue:
    direction: Floats
    weight: float
    name: str


def direction(degrees: float) -> Floats:
    return np.array([np.sin(np.radians(degrees)), 0.0, np.cos(np.radians(degrees))])


def degrees_of(forward: Floats) -> float:
    return round(float(np.degrees(np.arctan2(forward[0], forward[2]))), 1) % 360


def facing_along(body: Body, line: Floats, clues: list[Clue]) -> Facing:
    """Every clue votes on the line's two ends."""
    votes = sum(clue.weight * float(clue.direction @ line) for clue in clues)
    # With nothing to go by, glTF's own convention decides, and then Tripo's.
    forward = _snapped(body, line * np.sign(votes + 1e-3 * (2 * line[2] + line[0]) or 1))
    evidence = tuple(clue.name for clue in clues if clue.direction @ forward > 0.7)
    return Facing(degrees_of(forward), evidence, abs(votes) >= SURE)


def _snapped(body: Body, forward: Floats) -> Floats:
    """The rig's own axes turn with it, as the world's do not, so a turned copy snaps to the same
    direction.
    """
    frames = [body.world[node, :3, :3].T for node in reversed(body.ancestry(body.roots[0]))]
    for axis in unit(np.concatenate([*frames, np.eye(3)])):
        if abs(axis[1]) < 0.01 and abs(axis @ forward) > _SNAP:
            return np.asarray(unit(axis * LEVEL) * np.sign(axis @ forward))
    return forward
