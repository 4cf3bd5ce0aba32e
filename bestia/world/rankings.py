"""The chiefs of a World, the best first."""

from dataclasses import dataclass
from typing import Literal, get_args

from bestia.world.models import Territory

Measure = Literal["pairs", "cells", "strength"]
MEASURES: tuple[Measure, ...] = get_args(Measure)


@dataclass(frozen=True)
class Standing:
    rank: int
    """Equals share one."""
    territory_id: int
    name: str
    value: int


def top(world_id: int, by: Measure) -> list[Standing]:
    """Each as of its bookmark, which the passes keep within minutes."""
    rows = Territory.objects.filter(world=world_id).order_by(f"-{by}", "pk").values_list("pk", "name", by)
    standings: list[Standing] = []
    for place, (key, name, value) in enumerate(rows, 1):
        is_tied = standings and standings[-1].value == value
        standings.append(Standing(standings[-1].rank if is_tied else place, key, name, value))
    return standings
