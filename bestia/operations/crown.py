"""A World's Crown from above, as the paths and points of an SVG."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bestia.rules.hexes import Cell, ring

# Whole numbers keep the paths short. The hexagon is within 1% of regular.
_HALF_WIDTH, _ROW = 7, 12
_HEXAGON = "m0-8 7 4v8l-7 4-7-4v-8z"


@dataclass(frozen=True)
class CrownPicture:
    view_box: str
    biomes: dict[str, str]
    """A path for each."""
    free_sites: str
    homes: list[tuple[int, int, str]]


def draw_crown(
    radius: int, rings: int, biomes: Mapping[Cell, str], free_sites: Iterable[Cell], homes: Mapping[Cell, str]
) -> CrownPicture:
    by_biome: dict[str, list[Cell]] = defaultdict(list)
    for cell, biome in biomes.items():
        if ring(cell) > radius - rings:
            by_biome[biome].append(cell)
    across, down = 2 * _HALF_WIDTH * (radius + 1), _ROW * (radius + 1)
    return CrownPicture(
        view_box=f"{-across} {-down} {2 * across} {2 * down}",
        biomes={biome: _path(cells, _HEXAGON) for biome, cells in by_biome.items()},
        free_sites=_path(free_sites, "h0"),
        homes=[(*_centre(cell), name) for cell, name in homes.items()],
    )


def _centre(cell: Cell) -> tuple[int, int]:
    return _HALF_WIDTH * (2 * cell[0] + cell[1]), _ROW * cell[1]


def _path(cells: Iterable[Cell], shape: str) -> str:
    return "".join(f"M{x} {y}{shape}" for x, y in map(_centre, cells))
