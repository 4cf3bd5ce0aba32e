"""All that a Cell's sheet shows."""

from collections.abc import Mapping
from dataclasses import dataclass

from bestia.map import orders
from bestia.map.marks import Outing, outings_of
from bestia.pages.lacks import word_lacks
from bestia.rules import gains, trips, wild
from bestia.rules.game import Game
from bestia.rules.hexes import Cell, distance, neighbours, ring
from bestia.rules.scale import Species
from bestia.world import sights
from bestia.world.storing import Visit


@dataclass(frozen=True)
class Wildlife:
    odds: dict[str, float]
    known: list[Species]
    """The weakest first."""
    unmet: int


@dataclass(frozen=True)
class CellSheet:
    sight: sights.Sheet
    away: int
    """Cells from Home."""
    omen: sights.Omen | None
    """Of a mythic beast that is here, or that may be."""
    outings: list[Outing]
    too_far: str
    tabs: list[str]
    tab: str | None
    order: orders.Order | None
    wildlife: Wildlife | None
    around: dict[int, Cell]
    """Its neighbours, by direction."""


def sheet_of(visit: Visit, sight: sights.Sheet, choices: Mapping[str, str]) -> CellSheet:
    game, cell = visit.game, sight.cell
    too_far = word_lacks(game, list(trips.lacks_for(game, cell)))
    tabs = [] if too_far else _tabs(game, sight)
    tab = choices.get("do") if choices.get("do") in tabs else next(iter(tabs), None)
    omen = sights.omen(visit) if ring(cell) < game.land.layout.heart else None
    return CellSheet(
        sight=sight,
        away=distance(cell, game.territory.home),
        omen=omen if omen and omen.cell == (cell if sight.biome else None) else None,
        outings=[outing for outing in outings_of(game) if outing.trip.target == cell],
        too_far=too_far,
        tabs=tabs,
        tab=tab,
        order=orders.DRAFTS[tab](game, sight, choices if choices.get("do") == tab else {}) if tab else None,
        wildlife=_wildlife(game, sight.biome, sight.band) if sight.biome and not sight.owner else None,
        around={
            rank: each for rank, each in enumerate(neighbours(cell)) if ring(each) <= game.territory.radius
        },
    )


def _tabs(game: Game, sight: sights.Sheet) -> list[str]:
    if sight.owner:
        return ["harvest"] if sight.is_own else []
    if not sight.biome:
        return ["explore"]
    # Until outposts are known, only the Cells that could have the first one speak of them.
    is_early = gains.research_for_building(game, "outpost") and trips.distance_to(game, sight.cell) > 1
    return ["explore", "harvest"] if is_early else ["explore", "harvest", "claim"]


def _wildlife(game: Game, biome: str, band: int) -> Wildlife:
    living = [species for species in game.rules.species.values() if biome in species.biomes]
    known = [species for species in living if species.id in game.territory.bestiary]
    known.sort(key=lambda species: species.attack)
    return Wildlife(wild.odds(game.rules, band), known, len(living) - len(known))
