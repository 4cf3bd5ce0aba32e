"""Rivers, which rise at the foot of mountains and run down to water, and the lakes on their way."""

from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from bestia.rules.hexes import Cell, distance, neighbours
from bestia.rules.seeds import draw
from bestia.rules.terrain.fields import Field
from bestia.rules.terrain.relief import Relief

SPRING_SPACING = 11
SHORTEST_RIVER = 7
MEANDER = 0.09
LAKE_DEPTH = 0.1
LARGEST_LAKE = 14


@dataclass(frozen=True)
class Waterways:
    rivers: list[list[Cell]]
    """Each from its spring to the last Cell before the water that it joins."""
    lakes: set[Cell]
    level: Field
    """The height, with each hollow filled to its brim."""

    def cells(self) -> set[Cell]:
        return self.lakes.union(*self.rivers)


def make_waterways(seed: int, relief: Relief) -> Waterways:
    level, downstream = _drain(seed, relief)
    waterways = Waterways([], set(), level)
    water = set(relief.seas)
    for spring in _springs(seed, relief):
        if any(distance(spring, river[0]) < SPRING_SPACING for river in waterways.rivers):
            continue
        river = [spring]
        while water.isdisjoint(neighbours(river[-1])):
            river.append(downstream[river[-1]])
        if len(river) >= SHORTEST_RIVER:
            lake = _lake(river, relief, level)
            waterways.rivers.append(river)
            waterways.lakes.update(lake)
            water.update(river, lake)
    return waterways


def _drain(seed: int, relief: Relief) -> tuple[Field, dict[Cell, Cell]]:
    """Floods the land from the seas up, so that each Cell learns its way down (Barnes's priority-flood)."""
    level = {cell: relief.height[cell] for cell in relief.seas}
    downstream: dict[Cell, Cell] = {}
    shore = [(height, cell) for cell, height in level.items()]
    heapify(shore)
    while shore:
        _, cell = heappop(shore)
        for other in neighbours(cell):
            if other in relief.height and other not in level:
                level[other] = max(level[cell], relief.height[other])
                downstream[other] = cell
                heappush(shore, (relief.height[other] + MEANDER * (draw(seed, *other) % 64) / 64, other))
    return level, downstream


def _springs(seed: int, relief: Relief) -> list[Cell]:
    feet = {other for cell in relief.mountains for other in neighbours(cell) if other in relief.height}
    return sorted(feet - relief.mountains - relief.seas, key=lambda cell: (draw(seed, "spring", *cell), cell))


def _lake(river: list[Cell], relief: Relief, level: Field) -> list[Cell]:
    """The bottom of the deepest hollow that the river crosses."""

    def depth(cell: Cell) -> float:
        return level[cell] - relief.height[cell] if cell in level else 0

    lake: list[Cell] = []
    shore = {max(river, key=depth)}
    while len(lake) < LARGEST_LAKE and depth(deepest := max(sorted(shore), key=depth)) > LAKE_DEPTH:
        lake.append(deepest)
        shore = shore.union(neighbours(deepest)).difference(lake)
    return lake
