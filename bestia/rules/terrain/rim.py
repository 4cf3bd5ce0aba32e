"""Makes the rim fit for Homes: prairie all the way round, and other biomes in sight of it."""

from bestia.rules.hexes import Cell, neighbours, ring, within
from bestia.rules.seeds import draw
from bestia.rules.terrain.fields import RIM_RINGS, noise, ranks, rim_weight

MEADOW_SHARE = 0.55
SIGHT = 4
FEWEST_BIOMES_IN_SIGHT = 3
# A grove, a pond or a hill is at home in any climate.
PATCHES = ("forest", "water", "mountain")
PATCH_CELLS = 3


def add_meadows(seed: int, radius: int, biomes: dict[Cell, str]) -> dict[Cell, str]:
    weights = {cell: weight for cell in biomes if (weight := rim_weight(cell, radius))}
    clearing = ranks(noise(seed, "meadows", list(weights), {4.5: 1}))
    changed = dict(biomes)
    for cell, weight in weights.items():
        if biomes[cell] == "prairie":
            # Open country gets woods instead, so that no stretch of the rim is all one biome.
            if clearing[cell] > 1 - 0.2 * weight:
                changed[cell] = "forest"
        elif clearing[cell] < MEADOW_SHARE * weight * weight:
            changed[cell] = "prairie"
    return changed


def add_variety(seed: int, radius: int, biomes: dict[Cell, str]) -> dict[Cell, str]:
    """Only prairie is replaced, so a patch never takes a biome out of another site's sight."""
    changed = dict(biomes)
    for site in (cell for cell in biomes if ring(cell) > radius - RIM_RINGS):
        while changed[site] == "prairie":
            in_sight = [cell for cell in within(site, SIGHT) if cell in changed]
            seen = {changed[cell] for cell in in_sight}
            if len(seen) >= FEWEST_BIOMES_IN_SIGHT:
                break
            lacking = [biome for biome in PATCHES if biome not in seen]
            prairie = [cell for cell in in_sight if changed[cell] == "prairie"]
            # Sites are visited from the north, so a patch to the south serves more of those to come.
            middle = max(prairie, key=lambda cell: cell[1] + draw(seed, "patch", *cell) % SIGHT)
            patch = [cell for cell in (middle, *neighbours(middle)) if changed.get(cell) == "prairie"]
            changed |= dict.fromkeys(patch[:PATCH_CELLS], lacking[draw(seed, "patch", *site) % len(lacking)])
    return changed
