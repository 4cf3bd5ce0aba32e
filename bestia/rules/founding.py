"""Where a new Home stands, and what it starts with."""

from collections.abc import Collection, Mapping

from bestia.rules import fog, people
from bestia.rules.game import Land, Layout
from bestia.rules.hexes import Cell, distance, ring, within
from bestia.rules.reference import Rules
from bestia.rules.scale import PARTS
from bestia.rules.seeds import draw
from bestia.rules.state import Plot, Territory, Track
from bestia.rules.tuning import HOUR, RESOURCES, Tuning

HOME_BIOME = "prairie"
_TRACKS_WITHIN = 3


def free_sites(
    tuning: Tuning,
    layout: Layout,
    biomes: Mapping[Cell, str],
    homes: Collection[Cell],
    owned: Collection[Cell],
) -> list[Cell]:
    """No site touches an owned Cell, so that each Home has room to grow."""
    barred = {cell for home in homes for cell in within(home, tuning.world.home_gap - 1)}
    barred |= {cell for each in owned for cell in within(each, 1)}
    inner = layout.radius - layout.crown
    return sorted(
        cell
        for cell, biome in biomes.items()
        if biome == HOME_BIOME and ring(cell) > inner and cell not in barred
    )


def choose_site(tuning: Tuning, sites: list[Cell], last: Cell | None, drawn: int) -> Cell:
    if last is not None:
        sites = sorted(sites, key=lambda site: distance(site, last))[: tuning.world.nearest_sites]
    return sites[drawn % len(sites)]


def found(rules: Rules, land: Land, home: Cell, seed: int, now: int) -> Territory:
    figures = rules.tuning.home
    territory = Territory(
        seed=seed,
        radius=land.layout.radius,
        computed_until=now,
        plots=[Plot(home, land.biome(home))],
        stores=dict.fromkeys(RESOURCES, figures.stores * PARTS),
        idle=figures.inhabitants,
        next_traveller=people.next_traveller(rules.tuning, seed, now),
        tracks=_tracks(rules, land, home, seed, now),
    )
    fog.lift(territory, home, figures.sight)
    return territory


def _tracks(rules: Rules, land: Land, home: Cell, seed: int, now: int) -> list[Track]:
    """All of one species, so that they are likely to make a Pair."""
    living, figures = rules.living(HOME_BIOME, "common"), rules.tuning.wild
    near = [
        cell for cell in within(home, _TRACKS_WITHIN) if cell != home and ring(cell) <= land.layout.radius
    ]
    owned = land.owners(near)
    near.sort(
        key=lambda cell: (
            cell in owned,
            land.biome(cell) != HOME_BIOME,
            distance(cell, home) > 2,
            draw(seed, *cell),
        )
    )
    species = living[draw(seed, "tracks") % len(living)]
    until = now + figures.track_hours * HOUR
    return [Track(f"track,{rank}", cell, species, until) for rank, cell in enumerate(near[: figures.tracks])]
