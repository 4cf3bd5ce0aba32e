"""Inhabitants and Travellers."""

from collections.abc import Iterator
from functools import partial

from bestia.rules.game import Event, Game
from bestia.rules.lacks import Lack, lack
from bestia.rules.seeds import draw
from bestia.rules.tuning import HOUR, Tuning


def away(game: Game, trade: str) -> int:
    if trade == "explorer":
        return sum(each.explorers for each in game.territory.expeditions)
    return sum(each.workers for each in game.territory.harvests if each.trade == trade)


def at_home(game: Game, trade: str) -> int:
    return game.territory.trades.get(trade, 0) - away(game, trade)


def lacks_for(game: Game, trade: str, wanted: int) -> Iterator[Lack]:
    if (missing := wanted - at_home(game, trade)) > 0:
        yield lack("trade", trade=trade, n=missing)


def next_traveller(tuning: Tuning, seed: int, after: int) -> int:
    """From half the usual gap to one and a half."""
    gap = tuning.travellers.every_hours * HOUR
    return after + gap // 2 + draw(seed, "traveller", after) % gap


def events(game: Game) -> Iterator[Event]:
    yield game.territory.next_traveller, partial(_arrive, game)
    if game.territory.travellers:
        yield game.territory.travellers[0], partial(_move_on, game)


def _arrive(game: Game) -> None:
    territory, tuning = game.territory, game.rules.tuning
    territory.travellers = sorted([*territory.travellers, game.now + tuning.travellers.wait_hours * HOUR])
    territory.next_traveller = next_traveller(tuning, territory.seed, game.now)


def _move_on(game: Game) -> None:
    del game.territory.travellers[0]
    game.territory.missed_travellers += 1
