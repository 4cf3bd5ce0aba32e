"""While food runs short, some leave every few hours, until the land feeds the rest."""

from collections.abc import Iterator
from functools import partial

from bestia.rules import people
from bestia.rules.flows import Flows, inhabitants_appetite
from bestia.rules.game import Event, Game
from bestia.rules.state import Counts, add
from bestia.rules.tuning import HOUR


def begin_or_end(game: Game, flows: Flows) -> None:
    if not flows.hungry:
        game.territory.next_departure = None
    elif game.territory.next_departure is None:
        game.territory.next_departure = game.now + game.rules.tuning.food.departure_hours * HOUR


def events(game: Game, flows: Flows) -> Iterator[Event]:
    if game.territory.next_departure is not None:
        yield game.territory.next_departure, partial(_depart, game, flows)


def _depart(game: Game, flows: Flows) -> None:
    game.territory.next_departure = None
    beasts, inhabitants = _beasts_leave(game, flows), _inhabitant_leaves(game, flows)
    if beasts or inhabitants:
        game.report("famine", inhabitants=inhabitants, beasts=beasts)


def _beasts_leave(game: Game, flows: Flows) -> Counts:
    """A share of the hungry species that eats the most."""
    herd, species = game.territory.herd, game.rules.species
    hungry = [(species[key].upkeep * herd[key], key) for key in herd if species[key].diet in flows.hungry]
    if not hungry:
        return {}
    _, key = max(hungry)
    count = max(1, herd[key] * game.rules.tuning.food.departure_percent // 100)
    add(herd, key, -count)
    return {key: count}


def _inhabitant_leaves(game: Game, flows: Flows) -> int:
    """The Inhabitants eat first, so one leaves only if the land cannot feed even them."""
    territory = game.territory
    is_fed = "both" not in flows.hungry or flows.income["meat"] + flows.income[
        "plants"
    ] >= inhabitants_appetite(game)
    if is_fed or territory.inhabitants == 1:
        return 0
    if territory.idle:
        territory.idle -= 1
        return 1
    present, trade = max((people.at_home(game, trade), trade) for trade in territory.trades)
    add(territory.trades, trade, -min(1, present))
    return min(1, present)
