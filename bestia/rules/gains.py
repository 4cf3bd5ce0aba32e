"""What a Territory's buildings and research give it."""

from functools import lru_cache
from typing import Literal

from bestia.rules.entries import Research
from bestia.rules.game import Game


def grown(first: int, percent: int, level: int) -> int:
    """A figure of level 1, at a later level."""
    return int(first * percent ** (level - 1) // 100 ** (level - 1))


def added_by(game: Game, building: str, level: int | None = None) -> int:
    """By all its levels together: those that stand, unless a level is given."""
    entry = game.rules.buildings[building]
    return _sum_of_levels(entry.adds, entry.adds_growth, level_of(game, building) if level is None else level)


def level_of(game: Game, building: str) -> int:
    return game.territory.levels.get(building, 0)


def researched(
    game: Game, gain: Literal["levels", "range", "sight", "calm_percent", "healing_percent"]
) -> int:
    return sum(getattr(game.rules.research[each], gain) for each in game.territory.known)


def research_for_building(game: Game, building: str) -> Research | None:
    """What must still be studied to open it."""
    return next((each for each in _unknown(game) if each.opens_building == building), None)


def research_for_role(game: Game, role: str) -> Research | None:
    return next((each for each in _unknown(game) if each.opens_role == role), None)


def research_for_levels(game: Game) -> Research | None:
    return next((each for each in _unknown(game) if each.levels), None)


def room(game: Game) -> int:
    return game.rules.tuning.home.room + added_by(game, "huts")


def capacity(game: Game, resource: str) -> int:
    """In units."""
    return game.rules.tuning.home.capacity + added_by(game, f"{resource}-store")


def places(game: Game) -> int:
    home = game.rules.tuning.home
    return home.places + home.places_a_cell * (len(game.territory.plots) - 1) + added_by(game, "pens")


def highest_level(game: Game) -> int:
    return game.rules.tuning.home.highest_level + researched(game, "levels")


def outing_range(game: Game) -> int:
    return game.rules.tuning.expeditions.range + researched(game, "range")


def _unknown(game: Game) -> list[Research]:
    return [each for each in game.rules.research.values() if each.id not in game.territory.known]


@lru_cache(maxsize=1024)
def _sum_of_levels(first: int, percent: int, level: int) -> int:
    return sum(grown(first, percent, each) for each in range(1, level + 1))
