"""Giving Trades, and welcoming Travellers."""

from collections.abc import Iterator

from bestia.rules import gains, people, trials
from bestia.rules.actions.base import Action
from bestia.rules.entries import TradeId
from bestia.rules.game import Game
from bestia.rules.lacks import Lack, lack
from bestia.rules.state import add
from bestia.rules.tuning import Count


class SetTrade(Action):
    """So many have it afterwards. The others come from, or join, those with no Trade."""

    trade: TradeId
    count: Count

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if (missing := self._change(game) - game.territory.idle) > 0:
            yield lack("idle", n=missing)
        if self.count < (away := people.away(game, self.trade)):
            yield lack("away", trade=self.trade, n=away)

    def apply(self, game: Game) -> None:
        change = self._change(game)
        game.territory.idle -= change
        add(game.territory.trades, self.trade, change)
        if self.trade == "explorer" and self.count:
            trials.achieve(game, "explorer")

    def _change(self, game: Game) -> int:
        return self.count - game.territory.trades.get(self.trade, 0)


class Welcome(Action):
    """The Traveller who has waited longest."""

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not game.territory.travellers:
            yield lack("gone")
        elif game.territory.inhabitants >= gains.room(game):
            yield lack("room")

    def apply(self, game: Game) -> None:
        del game.territory.travellers[0]
        game.territory.idle += 1
