"""What a page tells of the time to come. Nothing here gives away what an expedition will meet."""

from copy import deepcopy
from dataclasses import dataclass

from bestia.rules import flows, taming
from bestia.rules.advance import advance, next_event
from bestia.rules.entries import RARITIES
from bestia.rules.game import Game
from bestia.rules.state import add
from bestia.rules.tuning import HOUR


@dataclass(frozen=True)
class Famine:
    begins: int
    """Now, if it has begun."""
    diets: tuple[str, ...]
    """Who goes short: those who eat "meat", "plants" or "both"."""


@dataclass(frozen=True)
class Reach:
    """What an escort could tame."""

    attack: int
    all_of: str
    """The highest rarity of which it tames every species."""
    some_of: str | None
    """A higher one, of which it tames some."""
    known: list[str]
    """The species of the Bestiary that it tames, the strongest first."""
    next_attack: int | None
    """What would tame one more species."""


def next_change(game: Game) -> int:
    """Until then, a page can carry its stores and countdowns forward by itself."""
    return next_event(game, flows.flows_of(game))[0]


def coming_famine(game: Game) -> Famine | None:
    """If one has begun, or begins within the hours of warning."""
    warning = game.rules.tuning.food.warning_hours * HOUR
    if _surely_lasts(game, warning):
        return None
    ahead = Game(game.rules, game.land, deepcopy(game.territory))
    for expedition in ahead.territory.expeditions:
        expedition.meetings = []
    while not (current := flows.flows_of(ahead)).hungry:
        at, _ = next_event(ahead, current)
        if at > game.now + warning:
            return None
        advance(ahead, at)
    return Famine(ahead.now, current.hungry)


def reach(game: Game, attack: int) -> Reach:
    species = sorted(game.rules.species.values(), key=lambda each: -each.attack)
    tamed = [each for each in species if taming.can_tame(each, attack)]
    beyond = [each for each in species if not taming.can_tame(each, attack)]
    whole = min((RARITIES.index(each.rarity) for each in beyond), default=len(RARITIES)) - 1
    partly = max((RARITIES.index(each.rarity) for each in tamed), default=0)
    return Reach(
        attack,
        RARITIES[whole],
        RARITIES[partly] if partly > whole else None,
        [each.id for each in tamed if each.id in game.territory.bestiary],
        beyond[-1].attack if beyond else None,
    )


def _surely_lasts(game: Game, seconds: int) -> bool:
    """Even if every beast to come ate from now on. It spares most pages the look ahead."""
    territory, current = game.territory, flows.flows_of(game)
    to_come = dict(territory.waiting)
    for brood in territory.broods:
        add(to_come, brood.species, brood.count)
    more = flows.appetites_of(game, to_come)
    shared = (current.appetites["both"] + more["both"] + 1) // 2
    return all(
        territory.stores[food]
        > (current.appetites[food] + more[food] + shared - current.income[food]) * seconds
        for food in ("meat", "plants")
    )
