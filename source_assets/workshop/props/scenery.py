"""What stands on the map's Cells. The map paints the ground, and a Cell is four units wide."""

from collections.abc import Callable
from dataclasses import replace

from ..kit.shells import Shell
from . import buildings
from .nature import (
    acacia,
    bush,
    cactus,
    crystals,
    dune,
    fern,
    flower,
    palm,
    peak,
    pine,
    shard,
    snowy_rock,
    tree,
    tuft,
)
from .parts import Parts, put, rock

FRAME, FOOT = 5, 0.62
"""A picture's side, and how far down it the Cell's centre is. The map's scenery.ts counts on both."""

_Placed = tuple[Parts, float, float, float]
"""A thing, its x and y, and its size."""


def _prairie() -> list[list[_Placed]]:
    grass = [tuft((0, 0, 0), "leaf", 0.7)]
    return [
        [
            (flower("snow"), -0.6, 0, 1),
            (flower("red"), 0.5, 0.6, 0.85),
            (grass, 0.7, -0.7, 1),
            (grass, -1, 0.9, 0.9),
        ],
        [
            (bush("leaf"), 0.3, -0.2, 1.2),
            (flower("yellow", "orange"), -0.9, 0.6, 0.85),
            (grass, 0.9, 0.9, 0.9),
        ],
        [
            (grass, -0.8, -0.4, 1.1),
            (grass, 0.9, 0, 1),
            (grass, -0.1, 0.9, 1),
            (flower("pink"), 0.1, -0.5, 0.85),
        ],
    ]


def _forest() -> list[list[_Placed]]:
    dark, light = tree("leaf_deep"), tree("leaf")
    return [
        [(pine(), 0.1, -1, 1.12), (dark, -1.1, 0, 1), (pine(), 1.2, 0.1, 0.95), (light, 0.1, 1.1, 0.92)],
        [(dark, -0.4, -0.8, 1.1), (light, 1, -0.1, 1), (light, -1.05, 0.7, 0.85), (dark, 0.3, 1.2, 0.85)],
        [
            (pine(), -0.6, -0.8, 1.15),
            (pine(), 0.9, -0.3, 1.1),
            (pine(), -1.1, 0.8, 0.9),
            (light, 0.5, 1.2, 0.8),
        ],
    ]


def _jungle() -> list[list[_Placed]]:
    dark, light, under = palm("leaf_deep"), palm("leaf"), fern("lime")
    return [
        [
            (light, 0.4, -0.5, 1.08),
            (dark, -1.1, 0.3, 0.85),
            (under, 0.9, 0.9, 1),
            (fern("teal"), -0.5, 1.2, 0.9),
        ],
        [
            (dark, -0.7, -0.4, 1.08),
            (light, 0.7, 0.7, 0.88),
            (under, -0.8, 1, 1),
            (bush("leaf_deep"), 0.9, -0.5, 1),
        ],
        [
            (tree("teal"), 0.7, -0.6, 1.1),
            (light, -0.8, 0.3, 1),
            (under, 0.6, 1.1, 1.05),
            (flower("pink"), -0.8, 1.2, 0.8),
        ],
    ]


def _savanna() -> list[list[_Placed]]:
    grass = [tuft((0, 0, 0), "straw_deep", 0.8)]
    return [
        [(acacia(), 0, 0.1, 0.92), (grass, -1.1, 0.9, 1), (grass, 1, 1, 0.85)],
        [(acacia(), -0.6, -0.3, 0.72), (acacia(), 0.9, 0.9, 0.52), (grass, -0.7, 1.1, 0.9)],
        [
            ([rock((0, 0, 0.3), (0.7, 0.55, 0.55), "earth")], 0.3, -0.1, 1),
            (grass, -0.9, 0.2, 1.1),
            (grass, 0.7, 1, 1),
        ],
    ]


def _desert() -> list[list[_Placed]]:
    stone = [rock((0, 0, 0.35), (0.6, 0.5, 0.65), "brick")]
    return [
        [([cactus()], -0.2, 0.2, 0.85), (stone, 0.9, 0.7, 0.5)],
        [([dune()], -0.3, -0.4, 0.95), ([dune()], 0.7, 0.9, 0.62)],
        [(stone, 0.3, -0.1, 1.25), (stone, 1.1, 0.7, 0.55), ([cactus()], -0.9, 0.7, 0.5)],
    ]


def _mountain() -> list[list[_Placed]]:
    first, second, third = ([peak().turned(yaw=yaw)] for yaw in (0, 50, 110))
    return [
        [(first, 0, 0.1, 1.5)],
        [(second, -0.35, -0.2, 1.35), (third, 0.95, 0.8, 0.88)],
        [(third, 0.4, -0.2, 1.35), (first, -0.95, 0.5, 0.92), (second, 0.5, 1.3, 0.55)],
    ]


def _tundra() -> list[list[_Placed]]:
    fir, heather = pine(snowy=True), bush("heather")
    return [
        [(fir, 0.4, -0.2, 0.9), (fir, -0.7, 0.5, 0.62)],
        [(snowy_rock(), -0.3, 0, 1.2), (heather, 0.9, 0.7, 0.65)],
        [(fir, -0.5, -0.1, 0.75), (snowy_rock(), 0.8, 0.3, 0.7), (heather, -0.3, 1.1, 0.55)],
    ]


def _ice() -> list[list[_Placed]]:
    block = snowy_rock("ice")
    return [
        [(crystals(), 0, 0.3, 0.82)],
        [(block, -0.3, -0.1, 1.5), (block, 0.9, 0.8, 0.8)],
        [([shard()], 0.5, -0.1, 0.7), ([shard()], 1.1, 0.4, 0.4), (block, -0.7, 0.6, 1)],
    ]


def _grounded(shell: Shell) -> Shell:
    """No ground is drawn to hide what is sunk in it."""
    return replace(shell, points=shell.points.clip((-FRAME, -FRAME, 0)))


def _variant(biome: Callable[[], list[list[_Placed]]], index: int) -> Callable[[], Parts]:
    return lambda: [_grounded(put(thing, (x, y, 0), size)) for thing, x, y, size in biome()[index]]


SCENERY = {
    f"{biome.__name__[1:]}-{index + 1}": _variant(biome, index)
    for biome in (_prairie, _forest, _jungle, _savanna, _desert, _mountain, _tundra, _ice)
    for index in range(3)
} | {
    "home": lambda: [_grounded(put(buildings.great_hut(), (0, 0.8, 0), 0.88, yaw=-18))],
    "outpost": lambda: [put(buildings.tower(), (0, 0.95, 0), 0.84, yaw=-22)],
}
