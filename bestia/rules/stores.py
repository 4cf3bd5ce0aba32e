"""The four stores: what is in them, and what goes in and out at once."""

from collections.abc import Iterator, Mapping
from typing import Any

from bestia.rules import gains
from bestia.rules.game import Game
from bestia.rules.lacks import Lack, lack
from bestia.rules.scale import PARTS
from bestia.rules.state import Counts


def stock(game: Game, resource: str) -> int:
    """In whole units."""
    return game.territory.stores[resource] // PARTS


def in_parts(units: Mapping[Any, int]) -> Counts:
    return {resource: amount * PARTS for resource, amount in units.items()}


def lacks_for(game: Game, parts: Counts) -> Iterator[Lack]:
    for resource, needed in parts.items():
        missing = needed - game.territory.stores[resource]
        if missing > 0 and needed > gains.capacity(game, resource) * PARTS:
            yield lack("capacity", resource=resource, n=-(-needed // PARTS))
        elif missing > 0:
            yield lack("resource", resource=resource, n=-(-missing // PARTS))


def pay(game: Game, parts: Counts) -> None:
    for resource, amount in parts.items():
        game.territory.stores[resource] -= amount


def fill(game: Game, resource: str, parts: int) -> int:
    """As far as there is space. Returns what went in."""
    space = max(0, gains.capacity(game, resource) * PARTS - game.territory.stores[resource])
    game.territory.stores[resource] += min(space, parts)
    return min(space, parts)


def give(game: Game, parts: Counts) -> None:
    """Past a store's capacity too, as a reward or a refund must not be lost."""
    for resource, amount in parts.items():
        game.territory.stores[resource] += amount
