"""What happened while a chief was away."""

from dataclasses import dataclass, field

from bestia.rules import stores
from bestia.rules.game import Game
from bestia.rules.state import Counts
from bestia.rules.tuning import HOUR, RESOURCES


@dataclass(slots=True)
class Away:
    """The reports of that time are those after `since`."""

    since: int
    until: int
    changes: Counts
    """Of each store, in units."""
    missed_travellers: int


@dataclass(slots=True)
class Presence:
    """How things stood at the chief's last look."""

    at: int
    stores: Counts = field(default_factory=dict)
    missed_travellers: int = 0
    away: Away | None = None
    """Until Home has shown it."""


def look(game: Game, presence: Presence | None) -> Presence:
    stocks: Counts = {resource: stores.stock(game, resource) for resource in RESOURCES}
    missed = game.territory.missed_travellers
    away = presence.away if presence else None
    if presence and game.now - presence.at >= game.rules.tuning.home.away_hours * HOUR:
        changes = {resource: stock - presence.stores[resource] for resource, stock in stocks.items()}
        away = Away(presence.at, game.now, changes, missed - presence.missed_travellers)
    return Presence(game.now, stocks, missed, away)
