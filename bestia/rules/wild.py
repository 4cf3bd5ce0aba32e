"""Wild beasts. None is stored: the World's seed says which stands where, and when."""

from collections.abc import Iterator
from dataclasses import dataclass

from bestia.rules.entries import RARITIES
from bestia.rules.game import Land, Layout
from bestia.rules.hexes import MIDDLE, Cell, ring, within
from bestia.rules.reference import Rules
from bestia.rules.seeds import draw, pick_weighted
from bestia.rules.tuning import DAY, HOUR

BANDS = 6
_SLOT = 2 * HOUR
"""At most one beast comes to a Cell in each."""
_FINE = 1_000_000


@dataclass(frozen=True, order=True, slots=True)
class Beast:
    comes: int
    key: str
    goes: int
    cell: Cell
    species: str


def band(layout: Layout, cell: Cell) -> int:
    """0 on the Crown and 5 in the Heart. The rings between are shared evenly."""
    depth = layout.radius - layout.crown - ring(cell)
    if depth < 0 or ring(cell) < layout.heart:
        return 0 if depth < 0 else BANDS - 1
    return 1 + depth * (BANDS - 2) // (layout.radius - layout.crown - layout.heart + 1)


def odds(rules: Rules, in_band: int) -> dict[str, float]:
    """In percent, by rarity. A mythic beast has its own calendar, and is not among them."""
    rarities = (rules.rarities[key] for key in RARITIES if key != "mythic")
    return {each.id: each.crown + (each.heart - each.crown) * in_band / (BANDS - 1) for each in rarities}


def beasts_on(rules: Rules, land: Land, cell: Cell, start: int, end: int) -> Iterator[Beast]:
    """Those that stand there at some time from `start` to `end`."""
    figures, seed = rules.tuning.wild, land.layout.seed
    stay = figures.stay_hours * HOUR
    for slot in range((start - stay) // _SLOT, end // _SLOT + 1):
        key = f"{cell[0]},{cell[1]},{slot}"
        if draw(seed, "wild", key) % _FINE < figures.a_day * _SLOT * _FINE / DAY:
            comes = slot * _SLOT + draw(seed, "comes", key) % _SLOT
            if start - stay < comes <= end and (species := _species(rules, land, cell, key)):
                yield Beast(comes, key, comes + stay, cell, species)
    if ring(cell) < land.layout.heart:
        yield from (beast for beast in mythic_beasts(rules, land, start, end) if beast.cell == cell)


def mythic_beasts(rules: Rules, land: Land, start: int, end: int) -> Iterator[Beast]:
    figures, layout = rules.tuning.wild, land.layout
    period, stay = figures.mythic_every_days * DAY, figures.mythic_stay_days * DAY
    for slot in range((start - stay) // period, end // period + 1):
        key = f"mythic,{slot}"
        comes = slot * period + draw(layout.seed, "comes", key) % period
        if start - stay < comes <= end:
            heart = within(MIDDLE, layout.heart - 1)
            haunts = [(cell, each) for cell in heart for each in rules.living(land.biome(cell), "mythic")]
            if haunts:
                yield Beast(comes, key, comes + stay, *haunts[draw(layout.seed, "haunt", key) % len(haunts)])


def _species(rules: Rules, land: Land, cell: Cell, key: str) -> str | None:
    """Where a biome has no species of the rarity drawn, a commoner one comes."""
    seed = land.layout.seed
    weights = [round(percent * 10_000) for percent in odds(rules, band(land.layout, cell)).values()]
    for rarity in reversed(RARITIES[: pick_weighted(draw(seed, "rarity", key), weights) + 1]):
        if living := rules.living(land.biome(cell), rarity):
            return living[draw(seed, "species", key) % len(living)]
    return None
