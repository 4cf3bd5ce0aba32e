"""Heights, and the seas and mountain chains that they make."""

from collections.abc import Sequence
from dataclasses import dataclass

from bestia.rules.hexes import Cell, ring
from bestia.rules.terrain.fields import Field, noise, ranks, rim_weight

SEA_SHARE = 0.13
MOUNTAIN_SHARE = 0.085
FOOTHILL_HEIGHT = 0.5
DRY_MIDDLE_RINGS = 14


@dataclass(frozen=True)
class Relief:
    height: Field
    seas: frozenset[Cell]
    mountains: frozenset[Cell]


def make_relief(seed: int, radius: int, cells: Sequence[Cell]) -> Relief:
    land = noise(seed, "land", cells, {32: 1, 13: 0.42, 5: 0.17})
    folds = noise(seed, "folds", cells, {29: 1, 9: 0.27})
    height: Field = {}
    crest: Field = {}
    for cell in cells:
        rim = rim_weight(cell, radius)
        # A chain follows the line where `folds` crosses zero, and ends where the land is low.
        off_crest = abs(folds[cell])
        base = land[cell] * (1 - 0.55 * rim) + 0.08 * rim
        crest[cell] = 0.2 * min(base, 0.25) - off_crest - 0.05 * rim
        foothills = FOOTHILL_HEIGHT * max(0.0, 0.45 - off_crest)
        # No sea drowns the middle, which chiefs push towards, and no river runs along the World's edge.
        middle = 0.6 * max(0.0, 1 - ring(cell) / DRY_MIDDLE_RINGS)
        edge = 0.07 * max(0, ring(cell) - radius + 5)
        height[cell] = base + foothills + middle + edge
    seas = frozenset(cell for cell, rank in ranks(height).items() if rank < SEA_SHARE)
    mountains = frozenset(cell for cell, rank in ranks(crest).items() if rank >= 1 - MOUNTAIN_SHARE)
    return Relief(height, seas, mountains - seas)
