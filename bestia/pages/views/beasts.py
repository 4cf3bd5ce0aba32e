"""A chief's beasts, the Bestiary and a species' sheet."""

from collections import Counter
from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse

from bestia.pages import under_way
from bestia.pages.offers import Offer, offer_or_hire
from bestia.pages.playing import game_view, render_game
from bestia.pages.trades import crew_of
from bestia.rules import gains, herd, works
from bestia.rules.actions import Breed, ThinReserve, most_to_breed
from bestia.rules.game import Game
from bestia.rules.scale import PARTS, Species
from bestia.world.advancing import Visit


@dataclass(frozen=True)
class _Breeding:
    offer: Offer
    most: int
    cost: dict[str, float]
    seconds: int


@dataclass(frozen=True)
class _Kind:
    """All of one species that a chief has."""

    species: Species
    counts: dict[str, int]
    """By where they are."""
    males: int
    females: int
    breeding: _Breeding | None

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def releasable(self) -> int:
        return self.counts.get("home", 0) + self.counts.get("waiting", 0)


@game_view
def beasts(request: HttpRequest, visit: Visit) -> HttpResponse:
    game, territory = visit.game, visit.game.territory
    kinds = [_kind(game, game.rules.species[key]) for key in territory.bestiary]
    kinds = sorted(
        (each for each in kinds if each.total or each.breeding),
        key=lambda each: (not each.breeding, not each.total, -each.species.attack),
    )
    context = {
        "kinds": kinds,
        "used": herd.used_places(game),
        "places": gains.places(game),
        "strength": herd.strength(game),
        "surplus": ThinReserve().surplus(game),
        "crew": crew_of(game, "breeder"),
        "broods": list(zip(territory.broods, under_way.brood_tasks(game), strict=True)),
    }
    ready = (each.breeding.offer.ready_at for each in kinds if each.breeding)
    return render_game(
        request, visit, "bestia/pages/beasts.html.jinja", context, min(filter(None, ready), default=None)
    )


@game_view
def bestiary(request: HttpRequest, visit: Visit) -> HttpResponse:
    rules, stages = visit.game.rules, visit.game.territory.bestiary
    ordered = sorted(rules.species.values(), key=lambda each: (each.id not in stages, each.attack))
    shelves = {rarity: [each for each in ordered if each.rarity == rarity] for rarity in rules.rarities}
    reached = Counter(stages.values())
    counts = {"seen": len(stages), "tamed": reached["tamed"] + reached["paired"], "paired": reached["paired"]}
    context = {"shelves": {rarity: shelf for rarity, shelf in shelves.items() if shelf}, "counts": counts}
    return render_game(request, visit, "bestia/pages/bestiary.html.jinja", context)


@game_view
def species(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    """A species that was not met answers as one that does not exist."""
    game = visit.game
    if key not in game.territory.bestiary:
        raise Http404
    entry = game.rules.species[key]
    context = {
        "kind": _kind(game, entry),
        "stage": game.territory.bestiary[key],
        "role_opened_by": gains.research_for_role(game, entry.role) if entry.role else None,
    }
    return render_game(request, visit, "bestia/pages/species.html.jinja", context)


def _kind(game: Game, entry: Species) -> _Kind:
    territory, key = game.territory, entry.id
    home, wounded = territory.herd.get(key, 0), sum(each.beasts.get(key, 0) for each in territory.wounded)
    counts = {
        "home": home,
        "out": herd.housed(game).get(key, 0) - home - wounded,
        "wounded": wounded,
        "waiting": territory.waiting.get(key, 0),
    }
    return _Kind(
        entry,
        {where: count for where, count in counts.items() if count},
        territory.males.get(key, 0),
        territory.females.get(key, 0),
        _breeding(game, key) if territory.bestiary[key] == "paired" else None,
    )


def _breeding(game: Game, key: str) -> _Breeding:
    return _Breeding(
        offer_or_hire(game, Breed(species=key), "breeder"),
        most_to_breed(game, key),
        {food: parts / PARTS for food, parts in works.breeding_cost(game, key).items()},
        works.seconds_for(game, "breeder", works.breeding_work(game, key)),
    )
