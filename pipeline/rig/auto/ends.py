"""What sticks out of a body, whichever way it is turned: feet, hands, snout, tail, horns."""

from dataclasses import dataclass

import numpy as np

from pipeline.gltf.surface import Indices
from pipeline.gltf.transforms import length
from pipeline.rig.auto.solid import Solid, route
from pipeline.rig.auto.voxels import Mask

_MOST = 30
_SHORTEST = 0.065
"""In body sizes."""


@dataclass(frozen=True, eq=False)
class End:
    cells: Indices
    """Along the middle of the flesh, from the body's core to the tip."""
    fork: int
    """The place in `cells` where it parts from a longer end."""
    parent: int | None
    """That longer end."""
    flesh: Indices
    """The cells that are nearer to it, past the fork, than to any other end."""


@dataclass(frozen=True, eq=False)
class Ends:
    core: int
    steps: Indices
    """Each cell's next step toward the core."""
    all: list[End]
    """The longest come first."""


def find_ends(solid: Solid, may_be_core: Mask | bool = True) -> Ends:
    """Each tip is the furthest cell from all the flesh around the ends before it."""
    merits = solid.depth - 0.15 * length(solid.points - solid.points.mean(axis=0))
    core = int(np.argmax(np.where(may_be_core, merits, -np.inf)))
    steps, owners = solid.routes_to(core), np.full(len(solid), -1)
    gaps = solid.distances(solid.within_reach(np.array([core])))
    found: list[tuple[Indices, int, int | None]] = []
    while not found or (len(found) < _MOST and gaps.max() > _SHORTEST * solid.size):
        cells = route(steps, int(gaps.argmax()))
        fork = max(int((owners[cells] >= 0).sum()) - 1, 0)
        found.append((cells, fork, int(owners[cells[fork]]) if fork else None))
        owners[cells[owners[cells] < 0]] = len(found) - 1
        gaps = np.minimum(gaps, solid.distances(solid.within_reach(cells[fork:]), gaps.max()))
    lines = np.flatnonzero(owners >= 0)
    nearest = owners[lines[solid.claimed(lines, solid.depth[lines])[0]]]
    return Ends(core, steps, [End(*each, np.flatnonzero(nearest == n)) for n, each in enumerate(found)])
