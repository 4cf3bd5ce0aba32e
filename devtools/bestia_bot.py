"""A steady player of Bestia. It knows only what the pages show, and does only what their forms can."""

from collections import Counter
from collections.abc import Iterator

from bestia.rules import (
    actions,
    expeditions,
    flows,
    fog,
    forecast,
    gains,
    harvests,
    herd,
    people,
    trips,
    wild,
    works,
)
from bestia.rules.actions import Action
from bestia.rules.game import Game
from bestia.rules.hexes import Cell, distance, neighbours, ring, within
from bestia.rules.scale import RATE
from bestia.rules.seeds import draw
from bestia.rules.state import Counts
from bestia.rules.tuning import HOUR, MINUTE, RESOURCES

# The Trade of its first Inhabitant, of its second, and so on.
_TRADES = (
    *("explorer", "woodcutter", "builder", "explorer", "breeder", "researcher", "miner", "explorer"),
    *("hunter", "gatherer", "woodcutter", "miner", "researcher", "explorer", "hunter", "builder"),
    *("breeder", "explorer", "woodcutter", "miner", "explorer", "researcher", "hunter", "explorer"),
    *("gatherer", "woodcutter", "miner", "builder", "breeder", "hunter"),
)
_HARVEST_WITHIN, _HUNTS_WITHIN, _CELLS_CONSIDERED = 6, 8, 24


def next_action(game: Game, seconds_to_next_visit: int) -> Action | None:
    """Ask again after doing it, until there is none."""
    wishes = (
        _people(game),
        _releases(game),
        _works(game),
        _broods(game),
        _harvests(game),
        _expeditions(game, seconds_to_next_visit),
    )
    return next((action for wish in wishes for action in wish if not action.lacks(game)), None)


def _people(game: Game) -> Iterator[Action]:
    territory = game.territory
    if territory.inhabitants < len(_TRADES):
        yield actions.Welcome()
    wanted = Counter(_TRADES[: territory.inhabitants])
    for trade in sorted(wanted.keys() | territory.trades.keys()):
        if wanted[trade] != territory.trades.get(trade, 0):
            yield actions.SetTrade.model_validate({"trade": trade, "count": wanted[trade]})


def _releases(game: Game) -> Iterator[Action]:
    """Before a famine it lets the Reserve's surplus go. With full pens, it makes way for better fighters."""
    territory, species = game.territory, game.rules.species
    if territory.waiting and forecast.coming_famine(game):
        yield actions.ThinReserve()
    worth = {key: _worth(game, key) for key in (*territory.herd, *territory.waiting)}
    for key in territory.waiting:
        poorer = {
            each: count
            for each, count in territory.herd.items()
            if worth[each] * 1.2 < worth[key] and territory.bestiary[each] == "paired"
        }
        if herd.places_of(game, poorer) + herd.free_places(game) >= species[key].places:
            for each, count in poorer.items():
                yield actions.Release(species=each, count=count + territory.waiting.get(each, 0))


def _worth(game: Game, key: str) -> float:
    """Attack for its Places. One that would slow the walk is of no use in an escort."""
    species = game.rules.species[key]
    return (
        species.attack / species.places
        if species.speed_kmh >= game.rules.tuning.expeditions.walking_kmh
        else 0
    )


def _works(game: Game) -> Iterator[Action]:
    """The cheapest research, and the cheapest of the buildings that it has a use for."""
    territory, rules = game.territory, game.rules
    if not territory.study:
        for research in sorted(rules.research.values(), key=lambda each: each.hours):
            yield actions.Study(research=research.id)
    if territory.construction:
        return
    useful = sorted(_useful_buildings(game), key=lambda key: sum(works.building_cost(game, key).values()))
    for building in useful:
        if building == "outpost":
            yield from (actions.Claim(q=q, r=r) for q, r in _cells_to_claim(game))
        else:
            level = gains.level_of(game, building) + 1
            yield actions.Build.model_validate({"building": building, "level": level})


def _useful_buildings(game: Game) -> Iterator[str]:
    territory = game.territory
    if gains.room(game) <= territory.inhabitants < len(_TRADES):
        yield "huts"
    if herd.free_places(game) < gains.places(game) // 3 or territory.waiting:
        yield "pens"
    studies = [each for each in game.rules.research.values() if each.id not in territory.known]
    level = gains.level_of(game, "sages")
    if studies and sum(each.sages <= level for each in studies) <= 1:
        yield "sages"
    costs = [works.building_cost(game, key) for key in ("pens", "huts", "sages", "outpost")]
    costs += [
        {str(key): amount for key, amount in each.cost.items()} for each in studies if each.sages <= level
    ]
    for resource in RESOURCES:
        if any(cost.get(resource, 0) > gains.capacity(game, resource) for cost in costs):
            yield f"{resource}-store"
    yield "outpost"


def _cells_to_claim(game: Game) -> list[Cell]:
    """Toward the Heart, and round a sea sooner than across it."""
    owned = {plot.cell for plot in game.territory.plots}
    around = {
        cell for each in owned for cell in neighbours(each) if fog.is_seen(game.territory, cell)
    } - owned
    return sorted(around, key=lambda cell: (ring(cell) + 3 * (game.land.biome(cell) == "water"), cell))[:6]


def _broods(game: Game) -> Iterator[Action]:
    """The best fighter that it can feed, with half of what it has to spare."""
    if game.territory.broods:
        return
    species, spare = game.rules.species, _spare_food(game)
    for key in sorted(game.territory.pairs, key=lambda key: -_worth(game, key)):
        beast = species[key]
        fed = (sum(spare.values()) if beast.diet == "both" else spare[beast.diet]) // beast.upkeep
        count = min(
            actions.most_to_breed(game, key),
            fed,
            2 * 24 * HOUR // works.seconds_for(game, "breeder", works.breeding_work(game, key)) + 2,
        )
        if count // 2 > 0 and _worth(game, key):
            yield actions.Breed(species=key, count=count // 2)


def _spare_food(game: Game) -> Counts:
    """In parts a second, with the harvests."""
    current = flows.flows_of(game)
    spare = {
        food: current.income[food] - current.appetites[food] - current.appetites["both"] // 2
        for food in ("meat", "plants")
    }
    for harvest in game.territory.harvests:
        if (food := harvests.resource_of(game, harvest.trade)) in spare:
            spare[food] += (
                harvests.haul(game, harvest)
                * RATE
                * HOUR
                // max(1, harvest.trip.returns - harvest.trip.leaves)
            )
    return spare


def _harvests(game: Game) -> Iterator[Action]:
    for trade in ("hunter", "gatherer", "woodcutter", "miner"):
        if workers := people.at_home(game, trade):
            near = (
                cell
                for cell in within(game.territory.home, _HARVEST_WITHIN)
                if fog.is_seen(game.territory, cell)
            )
            choices = [
                actions.SendHarvest(q=q, r=r, trade=trade, workers=workers, repeat=True) for q, r in near
            ]
            yield from sorted(choices, key=lambda choice: -_hourly_haul(game, choice))


def _hourly_haul(game: Game, choice: actions.SendHarvest) -> float:
    planned = choice.planned(game)
    return harvests.haul(game, planned) / (planned.trip.returns - planned.trip.leaves)


def _expeditions(game: Game, seconds: int) -> Iterator[Action]:
    """All its explorers behind one escort, and back for the next visit."""
    explorers = min(expeditions.MOST_EXPLORERS, people.at_home(game, "explorer"))
    if not explorers:
        return
    figures = game.rules.tuning.expeditions
    escort = {key: count for key, count in game.territory.herd.items() if _worth(game, key)}
    for q, r in [*(track.cell for track in expeditions.open_tracks(game)), *_hunting_grounds(game, seconds)]:
        walk = trips.distance_to(game, (q, r)) * trips.seconds_a_cell(game, escort)
        minutes = min(
            figures.longest_hours * 60, max(figures.shortest_minutes, (seconds - 2 * walk) // MINUTE)
        )
        yield actions.SendExpedition(q=q, r=r, explorers=explorers, minutes=minutes, escort=escort)


def _hunting_grounds(game: Game, seconds: int) -> list[Cell]:
    """Until it has a Pair it stays on one biome. Then it weighs better odds against a shorter stay."""
    territory = game.territory
    if not territory.pairs:
        near = [cell for cell in within(territory.home, 3) if fog.is_seen(territory, cell)]
        near = [cell for cell in near if game.land.biome(cell) == territory.plots[0].biome] or near
        return sorted(near, key=lambda cell: draw(game.now, *cell))
    inmost = min((plot.cell for plot in territory.plots), key=ring)
    near = [cell for cell in within(inmost, _HUNTS_WITHIN) if ring(cell) <= territory.radius]
    considered = sorted(near, key=lambda cell: draw(game.now, *cell))[:_CELLS_CONSIDERED]
    chances = {biome: _chance_of_legendary(game, biome) for biome in game.rules.biomes}

    def promise(cell: Cell) -> float:
        stay = seconds - 2 * distance(inmost, cell) * trips.seconds_a_cell(game, {})
        odds = wild.odds(game.rules, wild.band(game.land.layout, cell))["legendary"]
        chance = chances[game.land.biome(cell)] if fog.is_seen(territory, cell) else 0.5
        return (stay + game.rules.tuning.wild.stay_hours * HOUR) * odds * chance if stay > 0 else 0

    return sorted(considered, key=promise, reverse=True)


def _chance_of_legendary(game: Game, biome: str) -> float:
    """That it could tame one there, by what its Bestiary says."""
    known = [key for key in game.rules.living(biome, "legendary") if key in game.territory.bestiary]
    tamed = [key for key in known if game.rules.species[key].attack <= herd.strength(game)]
    return (len(tamed) + 0.2) / (len(known) + 0.4)
