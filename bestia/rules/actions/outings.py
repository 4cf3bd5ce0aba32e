"""Sending expeditions and harvests, and calling them back."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from bestia.rules import expeditions, fog, gains, harvests, herd, people, trials, trips
from bestia.rules.actions.base import Action, Beasts, Number, OnCell
from bestia.rules.actions.people import SetTrade
from bestia.rules.entries import TradeId
from bestia.rules.game import Game
from bestia.rules.hexes import ring
from bestia.rules.lacks import Lack, lack
from bestia.rules.state import Expedition, Harvest, Trip, add_all
from bestia.rules.tuning import MINUTE, Positive


class _Sending(OnCell):
    enlist: bool = False
    """Whether Inhabitants with no Trade take up the one that is short."""

    def _lacks_people(self, game: Game, trade: str, wanted: int) -> Iterator[Lack]:
        return people.lacks_for(game, trade, wanted - (game.territory.idle if self.enlist else 0))

    def _enlist(self, game: Game, trade: TradeId, wanted: int) -> None:
        if wanted > people.at_home(game, trade):
            SetTrade(trade=trade, count=people.away(game, trade) + wanted).apply(game)


class SendExpedition(_Sending):
    explorers: Annotated[int, Field(ge=1, le=expeditions.MOST_EXPLORERS)] = 1
    minutes: Positive
    """Of the stay."""
    escort: Beasts = Field(default_factory=dict)

    def trip(self, game: Game) -> Trip:
        return expeditions.plan(game, self.cell, self.escort, self.minutes * MINUTE)

    def _lacks(self, game: Game) -> Iterator[Lack]:
        figures = game.rules.tuning.expeditions
        is_fair_stay = figures.shortest_minutes <= self.minutes <= figures.longest_hours * 60
        if ring(self.cell) > game.territory.radius or not is_fair_stay:
            yield lack("form")
            return
        yield from trips.lacks_for(game, self.cell)
        # A refusal would tell whose a Cell under fog is.
        if fog.is_seen(game.territory, self.cell) and (owner := game.land.owners([self.cell]).get(self.cell)):
            yield lack("owned" if owner.is_self else "taken")
        yield from self._lacks_people(game, "explorer", self.explorers)
        yield from herd.lacks_for(game, self.escort)

    def apply(self, game: Game) -> None:
        self._enlist(game, "explorer", self.explorers)
        expeditions.send(game, self.trip(game), self.explorers, self.escort)
        trials.achieve(game, "expedition")


class SendHarvest(_Sending):
    trade: Literal["hunter", "gatherer", "woodcutter", "miner"]
    workers: Positive = 1
    carriers: Beasts = Field(default_factory=dict)
    repeat: bool = False

    def planned(self, game: Game, number: int = 0) -> Harvest:
        """`harvests.haul` tells what it brings. The Cell must be seen."""
        trip = trips.plan(game, self.cell, self.carriers, harvests.work_seconds(game))
        biome = game.land.biome(self.cell)
        return Harvest(number, trip, biome, self.trade, self.workers, dict(self.carriers), self.repeat)

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not fog.is_seen(game.territory, self.cell):
            yield lack("fog")
            return
        yield from trips.lacks_for(game, self.cell)
        if (owner := game.land.owners([self.cell]).get(self.cell)) and not owner.is_self:
            yield lack("taken")
        if not harvests.gathered(
            game, game.land.biome(self.cell), self.trade, 1, harvests.work_seconds(game)
        ):
            yield lack("barren", resource=harvests.resource_of(game, self.trade))
        yield from self._lacks_people(game, self.trade, self.workers)
        yield from list(herd.lacks_for(game, self.carriers)) or self._lacks_to_carry(game)

    def _lacks_to_carry(self, game: Game) -> Iterator[Lack]:
        if self.carriers and (research := gains.research_for_role(game, "carry")):
            yield lack("research", research=research.id)
        for species in self.carriers:
            if game.rules.species[species].role != "carry":
                yield lack("carrier", species=species)

    def apply(self, game: Game) -> None:
        self._enlist(game, self.trade, self.workers)
        add_all(game.territory.herd, self.carriers, -1)
        game.territory.harvests.append(self.planned(game, game.territory.new_number()))
        trials.achieve(game, "harvest")


class _OnOuting(Action):
    number: Number

    def _outings(self, game: Game) -> list[Expedition | Harvest]:
        outings: list[Expedition | Harvest] = [*game.territory.expeditions, *game.territory.harvests]
        return [each for each in outings if each.number == self.number]


class Recall(_OnOuting):
    """An expedition or a harvest turns back now, with what it has."""

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not any(each.trip.turns > game.now for each in self._outings(game)):
            yield lack("gone")

    def apply(self, game: Game) -> None:
        for outing in self._outings(game):
            if isinstance(outing, Expedition):
                expeditions.recall(game, outing)
            else:
                trips.turn_back(outing.trip, game.now)
                outing.repeat = False


class StopHarvest(_OnOuting):
    """It ends its round, and does not go again."""

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not any(isinstance(each, Harvest) for each in self._outings(game)):
            yield lack("gone")

    def apply(self, game: Game) -> None:
        for outing in self._outings(game):
            if isinstance(outing, Harvest):
                outing.repeat = False
