"""All the reference data and figures that one game is played by."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bestia.rules import entries
from bestia.rules.scale import Species, derive
from bestia.rules.tuning import Tuning

LISTS: dict[str, type[entries.Entry]] = {
    "resources": entries.ResourceEntry,
    "biomes": entries.Biome,
    "rarities": entries.Rarity,
    "roles": entries.Role,
    "trades": entries.Trade,
    "buildings": entries.Building,
    "research": entries.Research,
    "species": entries.Measures,
}


@dataclass(frozen=True)
class Rules:
    """Each list is by id, in the order in which it was written."""

    tuning: Tuning
    resources: dict[str, entries.ResourceEntry]
    biomes: dict[str, entries.Biome]
    rarities: dict[str, entries.Rarity]
    roles: dict[str, entries.Role]
    trades: dict[str, entries.Trade]
    buildings: dict[str, entries.Building]
    research: dict[str, entries.Research]
    species: dict[str, Species]

    @classmethod
    def of(cls, tuning: Tuning, lists: Mapping[str, Iterable[Any]]) -> "Rules":
        by_id = {name: {entry.id: entry for entry in lists[name]} for name in LISTS}
        by_id["species"] = {key: derive(each, tuning.scale) for key, each in by_id["species"].items()}
        return cls(tuning, **by_id)

    def living(self, biome: str, rarity: str) -> list[str]:
        """The ids of the species of that rarity that live there, sorted."""
        return self._living.get((biome, rarity), [])

    @cached_property
    def _living(self) -> dict[tuple[str, str], list[str]]:
        found: dict[tuple[str, str], list[str]] = {}
        for key, species in sorted(self.species.items()):
            for biome in set(species.biomes):
                found.setdefault((biome, species.rarity), []).append(key)
        return found
