"""Hexagonal Cells, in axial coordinates. (0, 0) is the middle of the World."""

from collections.abc import Iterator

Cell = tuple[int, int]
MIDDLE: Cell = (0, 0)
DIRECTIONS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def distance(a: Cell, b: Cell) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def ring(cell: Cell) -> int:
    """Its distance from the middle."""
    return distance(cell, MIDDLE)


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + q, cell[1] + r) for q, r in DIRECTIONS]


def within(centre: Cell, radius: int) -> Iterator[Cell]:
    """Row by row, and the centre with the rest."""
    for r in range(-radius, radius + 1):
        for q in range(max(-radius, -r - radius), min(radius, radius - r) + 1):
            yield centre[0] + q, centre[1] + r


def line(start: Cell, end: Cell) -> list[Cell]:
    """The Cells of a straight walk, both ends included."""
    steps = distance(start, end)
    return [start, *(_along(start, end, step, steps) for step in range(1, steps + 1))]


def _along(start: Cell, end: Cell, step: int, steps: int) -> Cell:
    # In whole numbers, and nudged so that a walk along an edge keeps to one side of it.
    unit = 8 * steps
    q = 8 * (start[0] * (steps - step) + end[0] * step) + 1
    r = 8 * (start[1] * (steps - step) + end[1] * step) + 2
    exact = (q, r, -q - r)
    rounded = [(2 * value + unit) // (2 * unit) for value in exact]
    worst = max(range(3), key=lambda axis: abs(rounded[axis] * unit - exact[axis]))
    rounded[worst] -= sum(rounded)
    return rounded[0], rounded[1]
