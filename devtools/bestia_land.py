"""A World in memory, for simulations that need no database."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache

from bestia.rules import founding, terrain
from bestia.rules.game import Game, Layout, Owner
from bestia.rules.hexes import Cell
from bestia.rules.reference import Rules
from bestia.rules.seeds import draw

_generate = lru_cache(maxsize=4)(terrain.generate)


@dataclass
class MemoryLand:
    layout: Layout
    claims: dict[Cell, Owner] = field(default_factory=dict)
    taken: set[str] = field(default_factory=set)

    def biome(self, cell: Cell) -> str:
        return _generate(self.layout.seed, self.layout.radius)[cell]

    def owners(self, cells: Collection[Cell]) -> dict[Cell, Owner]:
        return {cell: self.claims[cell] for cell in cells if cell in self.claims}

    def claim(self, cell: Cell) -> bool:
        is_free = cell not in self.claims
        self.claims.setdefault(cell, Owner(is_self=True, is_home=False))
        return is_free

    def take(self, beast: str, until: int) -> bool:
        is_free = beast not in self.taken
        self.taken.add(beast)
        return is_free

    def give_back(self, beasts: Collection[str]) -> None:
        self.taken.difference_update(beasts)


def lone_chief(rules: Rules, world_seed: int, chief_seed: int, now: int) -> Game:
    figures = rules.tuning.world
    land = MemoryLand(Layout(world_seed, figures.radius, figures.heart, figures.crown))
    sites = founding.free_sites(rules.tuning, land.layout, _generate(world_seed, figures.radius), [], [])
    home = founding.choose_site(rules.tuning, sites, None, draw(chief_seed, "site"))
    land.claims[home] = Owner(is_self=True, is_home=True)
    return Game(rules, land, founding.found(rules, land, home, chief_seed, now))
