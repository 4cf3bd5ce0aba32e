"""Starting a building, an outpost or a research."""

from collections.abc import Iterator

from bestia.rules import fog, gains, people, state, stores, trials, trips, works
from bestia.rules.actions.base import Action, OnCell
from bestia.rules.entries import BuildingId
from bestia.rules.game import Game
from bestia.rules.hexes import neighbours, ring
from bestia.rules.lacks import Lack, Refusal, lack
from bestia.rules.tuning import Positive


class Build(Action):
    building: BuildingId
    level: Positive
    """The one to build, so that a page that is out of date buys nothing dearer than it shows."""

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if self.building == "outpost":
            yield lack("form")
        elif self.level != gains.level_of(game, self.building) + 1:
            yield lack("gone")
        elif self.level > gains.highest_level(game):
            research = gains.research_for_levels(game)
            yield lack("research", research=research.id) if research else lack("highest")
        else:
            yield from _lacks_to_build(game, self.building)

    def apply(self, game: Game) -> None:
        _begin(game, self.building, None)


class Claim(OnCell):
    """The Cell is the chief's at once, and yields when its outpost stands."""

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not fog.is_seen(game.territory, self.cell):
            yield lack("fog")
            return
        owners = game.land.owners([self.cell, *neighbours(self.cell)])
        if owner := owners.get(self.cell):
            yield lack("owned" if owner.is_self else "taken")
        elif trips.distance_to(game, self.cell) > 1:
            yield lack("apart")
        elif any(each.is_home and not each.is_self for each in owners.values()):
            yield lack("near-home")
        elif ring(self.cell) < game.land.layout.heart:
            yield lack("heart")
        else:
            yield from _lacks_to_build(game, "outpost")

    def apply(self, game: Game) -> None:
        if not game.land.claim(self.cell):
            raise Refusal(lack("taken"))
        _begin(game, "outpost", state.Plot(self.cell, game.land.biome(self.cell)))


class Study(Action):
    research: str

    def _lacks(self, game: Game) -> Iterator[Lack]:
        entry, territory = game.rules.research.get(self.research), game.territory
        if entry is None or entry.id in territory.known:
            yield lack("known" if entry else "form")
            return
        if entry.after and entry.after not in territory.known:
            yield lack("research", research=entry.after)
        if gains.level_of(game, "sages") < entry.sages:
            yield lack("level", building="sages", n=entry.sages)
        if territory.study:
            yield lack("research-busy")
        yield from people.lacks_for(game, "researcher", 1)
        yield from stores.lacks_for(game, stores.in_parts(entry.cost))

    def apply(self, game: Game) -> None:
        stores.pay(game, stores.in_parts(game.rules.research[self.research].cost))
        work = works.research_work(game, self.research)
        game.territory.study = state.Study(self.research, state.Work(work, work))
        trials.achieve(game, "study")


def _lacks_to_build(game: Game, building: str) -> Iterator[Lack]:
    if research := gains.research_for_building(game, building):
        yield lack("research", research=research.id)
    if game.territory.construction:
        yield lack("building-busy")
    yield from people.lacks_for(game, "builder", 1)
    yield from stores.lacks_for(game, stores.in_parts(works.building_cost(game, building)))


def _begin(game: Game, building: str, plot: state.Plot | None) -> None:
    stores.pay(game, stores.in_parts(works.building_cost(game, building)))
    work = works.building_work(game, building)
    game.territory.construction = state.Construction(building, state.Work(work, work), plot)
    trials.achieve(game, "build")
