"""A Trade, with the buttons that give it to one Inhabitant more or less."""

from dataclasses import dataclass

from bestia.pages.offers import Offer, offer
from bestia.rules import people
from bestia.rules.actions import SetTrade
from bestia.rules.entries import Trade
from bestia.rules.game import Game


@dataclass(frozen=True)
class Crew:
    trade: Trade
    count: int
    away: int
    fewer: Offer | None
    more: Offer


def crew_of(game: Game, trade_id: str) -> Crew:
    trade, count = game.rules.trades[trade_id], game.territory.trades.get(trade_id, 0)
    fewer = offer(game, SetTrade(trade=trade.id, count=count - 1)) if count else None
    more = offer(game, SetTrade(trade=trade.id, count=count + 1))
    return Crew(trade, count, people.away(game, trade_id), fewer, more)
