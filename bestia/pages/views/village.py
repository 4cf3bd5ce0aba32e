"""Inhabitants, buildings, research and stores."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from bestia.pages import under_way
from bestia.pages.offers import Offer, offer_or_hire
from bestia.pages.playing import game_view, render_game
from bestia.pages.trades import crew_of
from bestia.pages.traveller import travellers_of
from bestia.rules import flows, forecast, gains, harvests, works
from bestia.rules.actions import Build, Study
from bestia.rules.entries import BRANCHES, Building, Research
from bestia.rules.game import Game
from bestia.rules.scale import PARTS
from bestia.world.advancing import Visit


@dataclass(frozen=True)
class _Site:
    building: Building
    level: int
    gives: int
    """With the levels that stand."""
    will_give: int
    cost: dict[str, int]
    seconds: int
    offer: Offer | None
    """An outpost is ordered on the map."""
    opened_by: Research | None


@dataclass(frozen=True)
class _Topic:
    research: Research
    seconds: int
    offer: Offer


@dataclass(frozen=True)
class _Account:
    """Flows are in parts a second."""

    income: int
    eaten: int
    harvested: float
    seconds_left: int | None
    """Until it is full or empty."""


@game_view
def people(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = visit.game
    crews = [crew_of(game, trade) for trade in game.rules.trades]
    context = {"crews": crews, "room": gains.room(game), "travellers": travellers_of(game)}
    return render_game(request, visit, "bestia/pages/people.html.jinja", context)


@game_view
def buildings(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = visit.game
    sites = [_site(game, building) for building in game.rules.buildings.values()]
    sites.sort(key=lambda site: site.opened_by is not None)
    context = {"sites": sites, "crew": crew_of(game, "builder"), "task": under_way.building_task(game)}
    due = _first_ready(site.offer for site in sites)
    return render_game(request, visit, "bestia/pages/buildings.html.jinja", context, due)


@game_view
def research(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = visit.game
    topics = [_topic(game, each) for each in game.rules.research.values()]
    branches = {branch: [each for each in topics if each.research.branch == branch] for branch in BRANCHES}
    context = {
        "branches": branches,
        "crew": crew_of(game, "researcher"),
        "task": under_way.research_task(game),
    }
    due = _first_ready(topic.offer for topic in topics)
    return render_game(request, visit, "bestia/pages/research.html.jinja", context, due)


@game_view
def stores(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = visit.game
    current = flows.flows_of(game)
    accounts = {resource: _account(game, current, resource) for resource in game.rules.resources}
    inhabitants = flows.inhabitants_appetite(game)
    context = {
        "accounts": accounts,
        "famine": forecast.coming_famine(game),
        "biomes": Counter(plot.biome for plot in game.territory.plots).most_common(),
        "appetites": {"people": inhabitants, "beasts": sum(current.appetites.values()) - inhabitants},
    }
    due = min((game.now + each.seconds_left for each in accounts.values() if each.seconds_left), default=None)
    return render_game(request, visit, "bestia/pages/stores.html.jinja", context, due)


def _first_ready(offers: Iterable[Offer | None]) -> int | None:
    return min((each.ready_at for each in offers if each and each.ready_at), default=None)


def _site(game: Game, building: Building) -> _Site:
    key, level = building.id, gains.level_of(game, building.id)
    gives = _gives(game, key)
    return _Site(
        building,
        level,
        gives,
        gives + gains.added_by(game, key, level + 1) - gains.added_by(game, key),
        works.building_cost(game, key),
        works.seconds_for(game, "builder", works.building_work(game, key)),
        None if key == "outpost" else offer_or_hire(game, Build(building=key, level=level + 1), "builder"),
        gains.research_for_building(game, key),
    )


def _gives(game: Game, building: str) -> int:
    if building.endswith("-store"):
        return gains.capacity(game, building.removesuffix("-store"))
    whole = {"huts": gains.room, "pens": gains.places}.get(building)
    return whole(game) if whole else gains.added_by(game, building)


def _topic(game: Game, entry: Research) -> _Topic:
    seconds = works.seconds_for(game, "researcher", works.research_work(game, entry.id))
    return _Topic(entry, seconds, offer_or_hire(game, Study(research=entry.id), "researcher"))


def _account(game: Game, current: flows.Flows, resource: str) -> _Account:
    harvested = sum(
        harvests.haul(game, each) * PARTS / (each.trip.returns - each.trip.leaves)
        for each in game.territory.harvests
        if each.repeat and harvests.resource_of(game, each.trade) == resource
    )
    income, net, held = current.income[resource], current.net[resource], game.territory.stores[resource]
    to_go = max(0, gains.capacity(game, resource) * PARTS - held) if net > 0 else held
    return _Account(income, income - net, harvested, -(-to_go // abs(net)) if net else None)
