"""The rules' `Land`, in the database. Its unique constraints settle which of two chiefs is first."""

from collections.abc import Collection
from functools import cached_property

from django.db import IntegrityError, models, transaction

from bestia.rules.game import Layout, Owner
from bestia.rules.hexes import Cell
from bestia.world import worlds
from bestia.world.models import Claim, Taking, Territory


class StoredLand:
    def __init__(self, row: Territory) -> None:
        self._row = row

    @cached_property
    def layout(self) -> Layout:
        return worlds.layout_of(self._row.world)

    @cached_property
    def _biomes(self) -> dict[Cell, str]:
        return worlds.biomes_of(self._row.world)

    def biome(self, cell: Cell) -> str:
        return self._biomes[cell]

    def owners(self, cells: Collection[Cell]) -> dict[Cell, Owner]:
        near = Claim.objects.filter(
            world=self._row.world_id, q__in={q for q, _ in cells}, r__in={r for _, r in cells}
        )
        return {
            (q, r): Owner(owner == self._row.pk, is_home)
            for q, r, owner, is_home in near.values_list("q", "r", "territory", "is_home")
            if (q, r) in cells
        }

    def claim(self, cell: Cell) -> bool:
        return _insert(Claim(world_id=self._row.world_id, q=cell[0], r=cell[1], territory=self._row))

    def take(self, beast: str, until: int) -> bool:
        return _insert(Taking(world_id=self._row.world_id, beast=beast, until=until))

    def give_back(self, beasts: Collection[str]) -> None:
        Taking.objects.filter(world=self._row.world_id, beast__in=beasts).delete()


def _insert(row: models.Model) -> bool:
    try:
        with transaction.atomic():
            row.save()
    except IntegrityError:
        return False
    return True
