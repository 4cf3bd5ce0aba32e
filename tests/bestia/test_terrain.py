"""The Worlds that seeds give."""

import hashlib
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from bestia import reference
from bestia.rules import founding, terrain
from bestia.rules.entries import BiomeId
from bestia.rules.game import Layout
from bestia.rules.hexes import MIDDLE, neighbours, ring, within
from bestia.rules.seeds import draw
from pipeline.support.resources import DEFAULTS

RADIUS = 60
BIOMES = set(get_args(BiomeId))
each_seed = pytest.mark.parametrize("seed", [0, 1, 124, 2**62 + 5])


@cache
def world(seed):
    return terrain.generate(seed, RADIUS)


@pytest.fixture(scope="module")
def tuning():
    return reference.load(DEFAULTS).tuning


def regions(biomes, biome):
    """The largest first."""
    left, found = {cell for cell in biomes if biomes[cell] == biome}, []
    while left:
        region = [left.pop()]
        for cell in region:
            region += left.intersection(neighbours(cell))
            left.difference_update(neighbours(cell))
        found.append(region)
    return sorted(found, key=len, reverse=True)


def test_one_seed_gives_one_world():
    biomes = world(1)
    assert len(biomes) == 10_981
    text = " ".join(biomes[cell] for cell in within(MIDDLE, RADIUS))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "2c9c9b1263d3b667"
    assert sum(biomes[cell] != world(0)[cell] for cell in biomes) > len(biomes) / 2


@each_seed
def test_the_crown_holds_its_chiefs_and_each_has_several_biomes_near(seed, tuning):
    biomes, figures = world(seed), tuning.world
    sites = founding.free_sites(tuning, Layout(seed, RADIUS, figures.heart, figures.crown), biomes, [], [])
    home = None
    for chief in range(figures.chiefs):
        assert sites, f"no site for chief {chief + 1}"
        home = founding.choose_site(tuning, sites, home, draw(seed, chief))
        sites = sorted(set(sites).difference(within(home, figures.home_gap - 1)))
        assert len({biomes[cell] for cell in within(home, tuning.home.sight) if cell in biomes}) >= 3


@each_seed
def test_every_biome_occurs_inward(seed, tuning):
    inland = Counter(
        biome for cell, biome in world(seed).items() if ring(cell) <= RADIUS - tuning.world.crown
    )
    assert inland.keys() == BIOMES
    assert min(inland.values()) >= 200


@each_seed
def test_biomes_form_regions_with_seas_rivers_and_chains(seed):
    biomes = world(seed)

    def alike_around(cell):
        return sum(biomes.get(other) == biomes[cell] for other in neighbours(cell))

    assert sum(not alike_around(cell) for cell in biomes) < len(biomes) / 50
    assert len(regions(biomes, "mountain")[0]) >= 80
    water = Counter(alike_around(cell) for cell in biomes if biomes[cell] == "water")
    assert water[6] >= 500, "open sea"
    assert water[2] >= 150, "rivers, one Cell wide"


@pytest.mark.parametrize("radius", [20, 33])
def test_a_smaller_world_is_whole(radius):
    biomes = terrain.generate(7, radius)
    assert biomes.keys() == set(within(MIDDLE, radius))
    assert set(biomes.values()) == BIOMES
