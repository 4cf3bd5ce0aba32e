"""What grows on dry land, by warmth and rain."""

from bestia.rules.hexes import Cell
from bestia.rules.terrain.fields import Field, noise, ranks, rim_weight


def land_biomes(seed: int, radius: int, height: Field) -> dict[Cell, str]:
    cells = list(height)
    sun = noise(seed, "warmth", cells, {34: 1, 11: 0.3, 4: 0.08})
    # North is colder, and so is high ground.
    warmth = ranks(
        {
            cell: (sun[cell] + 0.55 * cell[1] / max(radius, 1) - 0.15 * height[cell])
            * (1 - 0.3 * rim_weight(cell, radius))
            for cell in cells
        }
    )
    rain = ranks(noise(seed, "rain", cells, {13: 1, 5: 0.45}))
    return {cell: _biome(warmth[cell], rain[cell]) for cell in cells}


def _biome(warmth: float, rain: float) -> str:
    """Both are shares of the World, from 0 to 1."""
    if warmth < 0.05 + 0.07 * rain:
        return "ice"
    if warmth < 0.28 - 0.12 * rain:
        return "tundra"
    if warmth < 0.58 + 0.06 * rain:
        return "forest" if rain > 0.45 else "prairie"
    if rain > 0.67:
        return "jungle"
    return "desert" if rain < 1.5 * (warmth - 0.62) else "savanna"
