"""What stands on the map as text and links."""

from dataclasses import dataclass

from bestia.display.names import in_sentence
from bestia.display.strings import t
from bestia.rules.game import Game
from bestia.rules.hexes import MIDDLE, Cell, distance
from bestia.rules.state import Trip
from bestia.world.sights import Chart


@dataclass(frozen=True)
class Outing:
    number: int
    label: str
    trade: str
    trip: Trip

    @property
    def walk(self) -> dict[str, object]:
        """As game_js/src/bestia/map/trip.ts reads it."""
        names = ("start", "target", "leaves", "arrives", "turns", "returns")
        return {name: getattr(self.trip, name) for name in names}


@dataclass(frozen=True)
class Name:
    text: str
    cell: Cell
    is_own: bool


@dataclass(frozen=True)
class Marks:
    names: list[Name]
    """Where two overlap the first is shown, so the nearest come first."""
    tracks: list[Cell]
    outings: list[Outing]
    omen: Cell | None
    is_omen_hidden: bool
    """A mythic beast walks the Heart, under the fog."""
    heart: Cell = MIDDLE


def marks_of(game: Game, chart: Chart) -> Marks:
    names = [Name(each.name, each.home or each.cells[0], each.is_self) for each in chart.holdings]
    names.sort(key=lambda name: distance(name.cell, game.territory.home))
    omen = chart.omen.cell if chart.omen else None
    return Marks(names, chart.tracks, outings_of(game), omen, chart.omen is not None and omen is None)


def outings_of(game: Game) -> list[Outing]:
    territory = game.territory
    outings = [
        Outing(each.number, t("map.expedition"), "explorer", each.trip) for each in territory.expeditions
    ]
    for harvest in territory.harvests:
        label = t("map.harvest", trade=in_sentence(game.rules.trades[harvest.trade]))
        outings.append(Outing(harvest.number, label, harvest.trade, harvest.trip))
    return outings


def next_step(game: Game) -> int | None:
    """When an expedition next reaches a Cell, and so lifts more fog."""
    steps = []
    for expedition in game.territory.expeditions:
        trip = expedition.trip
        if expedition.steps < (length := distance(trip.start, trip.target)):
            at = trip.leaves - (expedition.steps + 1) * (trip.leaves - trip.arrives) // length
            steps += [at] if at <= trip.turns else []
    return min(steps, default=None)
