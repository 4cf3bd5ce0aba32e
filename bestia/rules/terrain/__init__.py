"""A World's biomes, drawn from its seed.

One seed gives one World on every machine and every Python. So floats meet only `+ - * /`, which are
exactly rounded: no `sin` or `pow`, and no `sum`, which rounds otherwise since Python 3.12.
"""

from bestia.rules.hexes import MIDDLE, Cell, within
from bestia.rules.terrain.climate import land_biomes
from bestia.rules.terrain.relief import make_relief
from bestia.rules.terrain.rim import add_meadows, add_variety
from bestia.rules.terrain.rivers import make_waterways

__all__ = ["generate"]


def generate(seed: int, radius: int) -> dict[Cell, str]:
    """The biome of each Cell."""
    cells = list(within(MIDDLE, radius))
    relief = make_relief(seed, radius, cells)
    waterways = make_waterways(seed, relief)
    biomes = add_meadows(seed, radius, land_biomes(seed, radius, relief.height))
    biomes |= dict.fromkeys(relief.mountains, "mountain")
    biomes |= dict.fromkeys(relief.seas | waterways.cells(), "water")
    return add_variety(seed, radius, biomes)
