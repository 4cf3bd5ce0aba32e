"""The walk out and back that expeditions and harvests share."""

from collections.abc import Iterator

from bestia.rules import gains
from bestia.rules.game import Game
from bestia.rules.hexes import Cell, distance
from bestia.rules.lacks import Lack, lack
from bestia.rules.state import Counts, Trip
from bestia.rules.tuning import MINUTE


def start_for(game: Game, target: Cell) -> Cell:
    """The nearest owned Cell."""
    return min((plot.cell for plot in game.territory.plots), key=lambda cell: distance(cell, target))


def distance_to(game: Game, target: Cell) -> int:
    return distance(start_for(game, target), target)


def lacks_for(game: Game, target: Cell) -> Iterator[Lack]:
    if (cells := distance_to(game, target)) > (reach := gains.outing_range(game)):
        yield lack("range", distance=cells, range=reach)


def seconds_a_cell(game: Game, beasts: Counts) -> int:
    figures = game.rules.tuning.expeditions
    slowest = min([figures.walking_kmh, *(game.rules.species[key].speed_kmh for key in beasts)])
    return round(figures.minutes_a_cell * MINUTE * figures.walking_kmh / slowest)


def plan(game: Game, target: Cell, beasts: Counts, stay: int) -> Trip:
    return timed(game, target, distance_to(game, target) * seconds_a_cell(game, beasts), stay)


def timed(game: Game, target: Cell, walk: int, stay: int) -> Trip:
    now = game.now
    return Trip(start_for(game, target), target, now, now + walk, now + walk + stay, now + 2 * walk + stay)


def turn_back(trip: Trip, now: int) -> None:
    trip.turns, trip.returns, trip.recalled = now, now + min(now, trip.arrives) - trip.leaves, True
