"""Which Cells a chief has seen."""

from bestia.rules.hexes import MIDDLE, Cell, ring, within
from bestia.rules.state import Territory


def is_seen(territory: Territory, cell: Cell) -> bool:
    return ring(cell) <= territory.radius and bool(territory.seen >> _bit(territory.radius, cell) & 1)


def seen_cells(territory: Territory) -> list[Cell]:
    radius = territory.radius
    bits = f"{territory.seen:b}"[::-1].ljust((2 * radius + 1) ** 2, "0")
    return [cell for cell in within(MIDDLE, radius) if bits[_bit(radius, cell)] == "1"]


def lift(territory: Territory, centre: Cell, sight: int) -> int:
    """Returns how many Cells were new."""
    before = territory.seen.bit_count()
    for cell in within(centre, sight):
        if ring(cell) <= territory.radius:
            territory.seen |= 1 << _bit(territory.radius, cell)
    return territory.seen.bit_count() - before


def _bit(radius: int, cell: Cell) -> int:
    return (cell[1] + radius) * (2 * radius + 1) + cell[0] + radius
