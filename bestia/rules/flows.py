"""What runs into and out of the stores. It holds steady from one event to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

from bestia.rules import herd, stores
from bestia.rules.game import Event, Game
from bestia.rules.scale import RATE
from bestia.rules.state import Counts
from bestia.rules.tuning import RESOURCES


@dataclass(frozen=True, slots=True)
class Flows:
    """In parts a second: divided by RATE, in units an hour."""

    income: Counts
    appetites: Counts
    """By diet. The Inhabitants are under "both"."""
    net: Counts
    hungry: tuple[str, ...]
    """The diets that go short. There is a famine if there is any."""


def flows_of(game: Game) -> Flows:
    income, appetites = _income(game), appetites_of(game, herd.housed(game))
    appetites["both"] += inhabitants_appetite(game)
    half = appetites["both"] // 2
    shared = {"meat": half, "plants": appetites["both"] - half}
    spare = {food: income[food] - appetites[food] for food in shared}
    empty = [food for food in shared if not game.territory.stores[food]]
    # Those who eat both turn to one food for what the other cannot give.
    for food, other in (("meat", "plants"), ("plants", "meat")):
        if food in empty and (moved := shared[food] - max(0, spare[food])) > 0:
            shared[food] -= moved
            shared[other] += moved
    net = income | {food: spare[food] - shared[food] for food in shared}
    short = [food for food in empty if net[food] < 0]
    hungry = ("meat", "plants", "both") if any(shared[food] for food in short) else tuple(short)
    return Flows(income, appetites, net | dict.fromkeys(short, 0), hungry)


def appetites_of(game: Game, beasts: Counts) -> Counts:
    appetites = {"meat": 0, "plants": 0, "both": 0}
    for key, count in beasts.items():
        species = game.rules.species[key]
        appetites[species.diet] += species.upkeep * count
    return appetites


def inhabitants_appetite(game: Game) -> int:
    return game.territory.inhabitants * game.rules.tuning.food.an_inhabitant * RATE


def events(game: Game, flows: Flows) -> Iterator[Event]:
    """Nothing is done when a store runs out, but the flows change there."""
    for resource, net in flows.net.items():
        if net < 0:
            yield game.now - game.territory.stores[resource] // net, lambda: None


def run(game: Game, flows: Flows, seconds: int) -> None:
    for resource, net in flows.net.items():
        if net > 0:
            stores.fill(game, resource, net * seconds)
        else:
            game.territory.stores[resource] = max(0, game.territory.stores[resource] + net * seconds)


def _income(game: Game) -> Counts:
    income: Counts = dict.fromkeys(RESOURCES, 0)
    for plot in game.territory.plots:
        for resource, amount in game.rules.biomes[plot.biome].yields.items():
            income[resource] += amount * RATE
    feeders = appetites_of(game, herd.in_role(game, "feed", game.territory.herd))
    income["meat"] += sum(feeders.values()) * game.rules.tuning.roles.feed_percent // 100
    return income
