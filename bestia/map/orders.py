"""The three forms of a Cell's sheet: their first choices, and what the choices made would lead to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from bestia.display.names import amounts
from bestia.pages.lacks import word_lacks
from bestia.pages.offers import Offer, offer
from bestia.rules import expeditions, forecast, gains, harvests, herd, people, works
from bestia.rules.actions import Action, Claim, SendExpedition, SendHarvest, SetTrade, parse
from bestia.rules.game import Game
from bestia.rules.lacks import Refusal, lack
from bestia.rules.scale import Species
from bestia.rules.state import Counts, Trip
from bestia.world.sights import Sheet

_STAYS = (60, 120, 240, 480, 720)
"""In minutes. Those between the shortest and the longest stay are offered with them."""
_USUAL_STAY = 240
_EXAMPLES = 3

_Sending = TypeVar("_Sending", bound=Action)


@dataclass(frozen=True)
class Crew:
    """The Inhabitants who can go."""

    at_home: int
    most: int
    enlisted: int
    """Of those chosen, how many have no Trade yet."""


@dataclass(frozen=True)
class ExpeditionOrder:
    action: SendExpedition
    offer: Offer
    crew: Crew
    stays: list[int]
    """Empty for a first outing, which is hastened."""
    beasts: Counts
    trip: Trip
    reach: forecast.Reach
    examples: list[Species]
    """The strongest known species that it takes this escort to tame, of those that may live there."""


@dataclass(frozen=True)
class HarvestOrder:
    action: SendHarvest
    offer: Offer
    crew: Crew
    trades: dict[str, int]
    """What one worker of each would bring."""
    beasts: Counts
    trip: Trip
    haul: int
    brings: str
    left_behind: int


@dataclass(frozen=True)
class ClaimOrder:
    offer: Offer
    cost: Counts
    seconds: int
    hire: Offer | None
    """If a builder is lacking, and an Inhabitant has no Trade."""


Order = ExpeditionOrder | HarvestOrder | ClaimOrder


def _expedition(game: Game, sight: Sheet, choices: Mapping[str, str]) -> ExpeditionOrder:
    figures = game.rules.tuning.expeditions
    shortest, longest = figures.shortest_minutes, figures.longest_hours * 60
    stays = sorted({shortest, longest, *(stay for stay in _STAYS if shortest < stay < longest)})
    # The beast that left tracks is there already, and one explorer brings it.
    is_fetching = sight.tracks_until is not None
    at_home = min(people.at_home(game, "explorer"), expeditions.MOST_EXPLORERS)
    usual = SendExpedition(
        q=sight.cell[0],
        r=sight.cell[1],
        enlist=True,
        explorers=1 if is_fetching else max(1, at_home),
        minutes=shortest if is_fetching else min(stays, key=lambda stay: abs(stay - _USUAL_STAY)),
    )
    action, offered = _chosen(game, usual, choices)
    reach = forecast.reach(game, herd.attack_of(game, action.escort))
    tamed = (game.rules.species[key] for key in reach.known)
    examples = [each for each in tamed if each.rarity != "common" and sight.biome in (None, *each.biomes)]
    return ExpeditionOrder(
        action,
        offered,
        _crew(game, "explorer", action.explorers, expeditions.MOST_EXPLORERS),
        [] if expeditions.is_hastened(game) else sorted({*stays, action.minutes}),
        _strongest_first(game, game.territory.herd),
        action.trip(game),
        reach,
        examples[:_EXAMPLES],
    )


def _harvest(game: Game, sight: Sheet, choices: Mapping[str, str]) -> HarvestOrder:
    q, r = sight.cell
    alone = {
        key: SendHarvest.model_validate({"q": q, "r": r, "trade": key, "enlist": True, "repeat": True})
        for key, trade in game.rules.trades.items()
        if trade.harvests
    }
    hauls = {key: harvests.haul(game, each.planned(game)) for key, each in alone.items()}
    best = max(hauls, key=lambda key: (hauls[key] > 0, people.at_home(game, key) > 0, hauls[key]))
    usual = alone[best].model_copy(update={"workers": max(1, people.at_home(game, best))})
    action, offered = _chosen(game, usual, choices)
    planned = action.planned(game)
    haul = harvests.haul(game, planned)
    found = harvests.gathered(game, planned.biome, action.trade, action.workers, harvests.work_seconds(game))
    return HarvestOrder(
        action,
        offered,
        _crew(game, action.trade, action.workers, game.territory.inhabitants),
        hauls,
        _strongest_first(game, herd.in_role(game, "carry", game.territory.herd)),
        planned.trip,
        haul,
        amounts(game.rules.resources, {str(harvests.resource_of(game, action.trade)): haul}),
        found - haul,
    )


def _claim(game: Game, sight: Sheet, _choices: Mapping[str, str]) -> ClaimOrder:
    offered = offer(game, Claim(q=sight.cell[0], r=sight.cell[1]))
    can_hire = (
        "trade" in offered.codes and game.territory.idle and not gains.research_for_building(game, "outpost")
    )
    return ClaimOrder(
        offered,
        works.building_cost(game, "outpost"),
        works.seconds_for(game, "builder", works.building_work(game, "outpost")),
        offer(game, SetTrade(trade="builder", count=1)) if can_hire else None,
    )


DRAFTS: dict[str, Callable[[Game, Sheet, Mapping[str, str]], Order]] = {
    "explore": _expedition,
    "harvest": _harvest,
    "claim": _claim,
}


def _chosen(game: Game, usual: _Sending, choices: Mapping[str, str]) -> tuple[_Sending, Offer]:
    """Choices that make no sense give the usual ones, so nothing is worked out for a species not yet met."""
    first = offer(game, usual)
    if choices.keys() <= {"do"}:
        return usual, first
    fixed = {name: first.fields[name] for name in ("q", "r", "enlist")}
    try:
        action = cast("_Sending", parse(first.name, {**choices, **fixed}))
        if "form" not in (offered := offer(game, action)).codes:
            return action, offered
    except Refusal:
        pass
    return usual, replace(first, lacking=word_lacks(game, [lack("form")]), codes=frozenset({"form"}))


def _crew(game: Game, trade: str, chosen: int, limit: int) -> Crew:
    at_home, idle = people.at_home(game, trade), game.territory.idle
    return Crew(at_home, min(limit, at_home + idle), max(0, min(idle, chosen - at_home)))


def _strongest_first(game: Game, beasts: Counts) -> Counts:
    return dict(sorted(beasts.items(), key=lambda each: (-game.rules.species[each[0]].attack, each[0])))
