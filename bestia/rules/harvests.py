"""Harvests: workers walk to a Cell, work there, and carry back what they can."""

from collections.abc import Iterator
from functools import partial

from bestia.rules import herd, stores, trips
from bestia.rules.game import Event, Game
from bestia.rules.scale import PARTS
from bestia.rules.state import Counts, Harvest, add_all
from bestia.rules.tuning import HOUR, Resource


def resource_of(game: Game, trade: str) -> Resource | None:
    return game.rules.trades[trade].harvests


def work_seconds(game: Game) -> int:
    return game.rules.tuning.harvests.hours * HOUR


def gathered(game: Game, biome: str, trade: str, workers: int, seconds: int) -> int:
    """In units, however much they can carry."""
    resource = resource_of(game, trade)
    hourly = game.rules.biomes[biome].yields.get(resource, 0) if resource else 0
    return workers * hourly * game.rules.tuning.harvests.times_the_yield * seconds // HOUR


def load(game: Game, workers: int, carriers: Counts) -> int:
    """In units."""
    tuning, species = game.rules.tuning, game.rules.species
    grams = sum(
        species[key].load_grams * count for key, count in herd.in_role(game, "carry", carriers).items()
    )
    return workers * tuning.harvests.a_worker_carries + grams // tuning.scale.grams_a_unit


def haul(game: Game, harvest: Harvest) -> int:
    """What this round brings back, in units."""
    seconds = max(0, harvest.trip.turns - harvest.trip.arrives)
    found = gathered(game, harvest.biome, harvest.trade, harvest.workers, seconds)
    return min(found, load(game, harvest.workers, harvest.carriers))


def events(game: Game) -> Iterator[Event]:
    for harvest in game.territory.harvests:
        yield harvest.trip.returns, partial(_come_back, game, harvest)


def _come_back(game: Game, harvest: Harvest) -> None:
    """In a famine only hunters and gatherers go out again, and they leave their carriers at Home."""
    territory, resource = game.territory, resource_of(game, harvest.trade)
    if resource:
        harvest.brought += stores.fill(game, resource, haul(game, harvest) * PARTS) // PARTS
    is_famine = territory.next_departure is not None
    goes_again = harvest.repeat and (resource in ("meat", "plants") or not is_famine)
    if is_famine or not goes_again:
        add_all(territory.herd, harvest.carriers)
        harvest.carriers = {}
    if goes_again:
        harvest.trip = trips.plan(game, harvest.trip.target, harvest.carriers, work_seconds(game))
        return
    territory.harvests.remove(harvest)
    cell = list(harvest.trip.target)
    game.report("harvest", cell=cell, trade=harvest.trade, resource=resource, amount=harvest.brought)
