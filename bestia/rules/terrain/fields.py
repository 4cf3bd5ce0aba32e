"""Numbers that vary smoothly from Cell to Cell."""

from collections.abc import Callable, Sequence
from functools import cache
from math import floor

from bestia.rules.hexes import Cell, ring
from bestia.rules.seeds import draw

Field = dict[Cell, float]

ROW_HEIGHT = 0.866
# Homes are founded on the outermost rings, which the terrain keeps mild and mostly dry.
RIM_RINGS = 6
RIM_FADE_RINGS = 7
SLOPES = ((1.0, 0.0), (0.87, 0.5), (0.5, 0.87), (0.0, 1.0), (-0.5, 0.87), (-0.87, 0.5))


def noise(seed: int, name: str, cells: Sequence[Cell], layers: dict[float, float]) -> Field:
    """Perlin's noise, roughly within ±1. `layers` maps a wavelength, in Cells, to its weight."""
    field = dict.fromkeys(cells, 0.0)
    for index, (wavelength, weight) in enumerate(layers.items()):
        layer = _layer(draw(seed, name, index))
        for q, r in cells:
            field[q, r] += weight * layer((q + r / 2) / wavelength, r * ROW_HEIGHT / wavelength)
    return field


def ranks(field: Field) -> Field:
    """The share of Cells that are lower than each, so that a threshold takes as much of every World."""
    order = sorted(field, key=field.__getitem__)
    shares = {cell: index / len(order) for index, cell in enumerate(order)}
    return {cell: shares[cell] for cell in field}


def rim_weight(cell: Cell, radius: int) -> float:
    """1 on the rim, and fading to 0 inland."""
    inward = radius - RIM_RINGS + 1 - ring(cell)
    return min(1.0, max(0.0, 1 - inward / RIM_FADE_RINGS))


def _layer(seed: int) -> Callable[[float, float], float]:
    # The noise is zero at the points of its grid, so each layer has a grid of its own.
    shift_x, shift_y = seed % 997 / 997, seed % 991 / 991

    @cache
    def slope(column: int, row: int) -> tuple[float, float]:
        negative, index = divmod(draw(seed, column, row) % (2 * len(SLOPES)), len(SLOPES))
        x, y = SLOPES[index]
        return (-x, -y) if negative else (x, y)

    @cache
    def corners(column: int, row: int) -> tuple[float, ...]:
        return (
            slope(column, row) + slope(column + 1, row) + slope(column, row + 1) + slope(column + 1, row + 1)
        )

    def at(east: float, south: float) -> float:
        x, y = 0.8 * east + 0.6 * south + shift_x, 0.8 * south - 0.6 * east + shift_y
        column, row = floor(x), floor(y)
        x, y = x - column, y - row
        ax, ay, bx, by, cx, cy, dx, dy = corners(column, row)
        across, down = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
        top, bottom = ax * x + ay * y, cx * x + cy * (y - 1)
        top += (bx * (x - 1) + by * y - top) * across
        bottom += (dx * (x - 1) + dy * (y - 1) - bottom) * across
        return 2 * (top + (bottom - top) * down)

    return at
