"""What a chief may know of the World. Nothing under fog leaves this module."""

from dataclasses import dataclass

from bestia.rules import expeditions, fog, wild
from bestia.rules.hexes import Cell, ring
from bestia.world.models import Claim
from bestia.world.storing import Visit


@dataclass(frozen=True)
class Holding:
    """The seen part of a Territory."""

    name: str
    is_self: bool
    cells: list[Cell]
    home: Cell | None


@dataclass(frozen=True)
class Omen:
    """A mythic beast walks the Heart."""

    until: int
    cell: Cell | None
    """None while it is under fog."""


@dataclass(frozen=True)
class Chart:
    biomes: dict[Cell, str]
    holdings: list[Holding]
    tracks: list[Cell]
    omen: Omen | None


@dataclass(frozen=True)
class Sheet:
    cell: Cell
    band: int
    biome: str | None = None
    """None under fog, like all that follows."""
    owner: str | None = None
    is_own: bool = False
    is_home: bool = False
    tracks_until: int | None = None


def chart(visit: Visit) -> Chart:
    game = visit.game
    biomes = {cell: game.land.biome(cell) for cell in fog.seen_cells(game.territory)}
    claims = Claim.objects.filter(world=visit.row.world_id).order_by("pk")
    cells: dict[tuple[int, str], list[Cell]] = {}
    homes: dict[int, Cell] = {}
    for q, r, is_home, owner, name in claims.values_list("q", "r", "is_home", "territory", "territory__name"):
        if (q, r) in biomes:
            cells.setdefault((owner, name), []).append((q, r))
            homes |= {owner: (q, r)} if is_home else {}
    holdings = [
        Holding(name, owner == visit.row.pk, held, homes.get(owner)) for (owner, name), held in cells.items()
    ]
    tracks = [track.cell for track in expeditions.open_tracks(game) if track.cell in biomes]
    return Chart(biomes, holdings, tracks, omen(visit))


def sheet(visit: Visit, cell: Cell) -> Sheet | None:
    """None outside the World."""
    game = visit.game
    if ring(cell) > game.territory.radius:
        return None
    band = wild.band(game.land.layout, cell)
    if not fog.is_seen(game.territory, cell):
        return Sheet(cell, band)
    claims = Claim.objects.filter(world=visit.row.world_id, q=cell[0], r=cell[1])
    owner, name, is_home = claims.values_list("territory", "territory__name", "is_home").first() or (
        0,
        None,
        False,
    )
    tracks = next((track.until for track in expeditions.open_tracks(game) if track.cell == cell), None)
    return Sheet(cell, band, game.land.biome(cell), name, owner == visit.row.pk, is_home, tracks)


def omen(visit: Visit) -> Omen | None:
    """It lasts even if an expedition has the beast, since that is a secret until it is back."""
    game = visit.game
    for beast in wild.mythic_beasts(game.rules, game.land, game.now, game.now):
        return Omen(beast.goes, beast.cell if fog.is_seen(game.territory, beast.cell) else None)
    return None
