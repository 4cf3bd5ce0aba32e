"""Worlds, and the chiefs who are born in them."""

from itertools import combinations

import pytest

from bestia.rules import fog, founding, terrain
from bestia.rules.hexes import distance, ring
from bestia.world import advancing, births, catalogue, models, sights, worlds
from pipeline.support.errors import InputError
from tests.bestia.chiefs import edited, new_chief
from tests.bestia.games import rules, tuned


def cells(world):
    return set(models.Cell.objects.filter(world=world).values_list("pk", "q", "r", "biome"))


def test_the_first_world_is_aube_with_the_cells_of_its_seed(db):
    world = models.World.objects.get()
    assert (world.name, len(cells(world))) == ("Aube", 10_981)
    assert worlds.biomes_of(world) == terrain.generate(world.seed, 60)


def test_generating_again_adds_only_what_is_missing(sqlite_db, monkeypatch):
    world = models.World.objects.get()
    assert not worlds.ensure_world()
    models.Cell.objects.filter(q=3).delete()
    kept, generate = cells(world), terrain.generate
    monkeypatch.setattr(terrain, "generate", lambda seed, radius: generate(seed + 1, radius))
    assert worlds.ensure_world()
    assert cells(world) > kept
    assert len(cells(world)) == 10_981
    worlds._stored_biomes.cache_clear()


def test_widening_the_crown_changes_no_cell_and_adds_sites(db):
    world = models.World.objects.get()
    before, sites = cells(world), set(worlds.free_sites(world))
    worlds.widen_crown(world, 12)
    assert cells(world) == before
    assert set(worlds.free_sites(world)) > sites
    for rings in (11, 49):
        with pytest.raises(InputError, match="Choose from 12 to 48"):
            worlds.widen_crown(world, rings)


def test_each_home_is_one_of_the_five_free_prairie_sites_nearest_the_last(db):
    world = new_chief().world
    for _ in range(8):
        last = worlds.homes(world)[-1]
        fifth = sorted(distance(site, last) for site in worlds.free_sites(world))[4]
        home = new_chief().home
        assert distance(home, last) <= fifth
        assert (worlds.biomes_of(world)[home], ring(home) > 54) == ("prairie", True)
    assert min(distance(a, b) for a, b in combinations(worlds.homes(world), 2)) >= 4


def test_the_site_is_drawn_among_five():
    sites = [(q, 0) for q in range(20)]
    assert {founding.choose_site(rules().tuning, sites, (-4, 0), drawn) for drawn in range(50)} == set(
        sites[:5]
    )


def test_a_name_is_taken_once_in_a_world_and_a_full_crown_opens_the_next(sqlite_db, monkeypatch):
    monkeypatch.setattr(catalogue, "current", lambda: tuned("world", chiefs=2))
    first = new_chief("Ana")
    with pytest.raises(births.NameTaken):
        new_chief("ANA")
    assert births.found_home(first.account, "Other", "other") == first
    assert [new_chief(name).world.name for name in ("Bel", "Ana", "Cyr")] == ["Aube", "Brume", "Brume"]


def test_a_chief_who_leaves_frees_their_name_and_cells(db):
    row = new_chief("Ana")
    births.leave(row.account)
    assert not models.Claim.objects.exists()
    assert row.home in worlds.free_sites(row.world)
    assert new_chief("Ana").name == "Ana"


def test_a_neighbour_shows_only_once_the_fog_is_lifted(sqlite_db):
    row, neighbour = new_chief("Ana"), new_chief("Bel")
    with edited(row) as game:
        game.territory.seen = 0
        fog.lift(game.territory, row.home, 3)
    visit = advancing.visit(row.account_id)
    assert [holding.name for holding in sights.chart(visit).holdings] == ["Ana"]
    assert sights.sheet(visit, neighbour.home) == sights.Sheet(neighbour.home, 0)
    fog.lift(visit.game.territory, neighbour.home, 0)
    assert sights.chart(visit).holdings[1] == sights.Holding("Bel", False, [neighbour.home], neighbour.home)
    assert sights.sheet(visit, neighbour.home).owner == "Bel"
    assert sights.sheet(visit, (61, 0)) is None
