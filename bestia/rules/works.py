"""Building, research and breeding: amounts of work, done at the pace of those who have the Trade."""

from collections.abc import Iterator
from functools import partial

from bestia.rules import fog, gains, herd, trials
from bestia.rules.game import Event, Game
from bestia.rules.state import Brood, Construction, Counts, Study, add
from bestia.rules.tuning import DAY, HOUR, MINUTE

ONE_WORKER = 100


def pace(game: Game, trade: str) -> int:
    """Work done in a second. Beasts that build can at most double the builders' pace."""
    workers = game.territory.trades.get(trade, 0) * ONE_WORKER
    if trade == "researcher":
        return workers * (100 + gains.added_by(game, "sages")) // 100
    if trade == "builder":
        helpers = herd.places_of(game, herd.in_role(game, "build", game.territory.herd))
        return workers + min(workers, helpers * ONE_WORKER // game.rules.tuning.roles.places_a_builder)
    return workers


def seconds_for(game: Game, trade: str, work: int) -> int:
    """At today's pace, or at one worker's if nobody has the Trade."""
    return -(-work // (pace(game, trade) or ONE_WORKER))


def ends_at(game: Game, trade: str, work: int) -> int | None:
    """None while nobody has the Trade."""
    return game.now + seconds_for(game, trade, work) if not work or pace(game, trade) else None


def building_cost(game: Game, building: str) -> Counts:
    """Of its next level, in units."""
    entry, level = game.rules.buildings[building], gains.level_of(game, building) + 1
    return {resource: gains.grown(first, entry.cost_growth, level) for resource, first in entry.cost.items()}


def building_work(game: Game, building: str) -> int:
    entry, level = game.rules.buildings[building], gains.level_of(game, building) + 1
    return gains.grown(entry.minutes * MINUTE, entry.time_growth, level) * ONE_WORKER


def research_work(game: Game, research: str) -> int:
    return game.rules.research[research].hours * HOUR * ONE_WORKER


def breeding_cost(game: Game, key: str) -> Counts:
    """Of one beast, in parts."""
    species = game.rules.species[key]
    food = species.upkeep * game.rules.tuning.breeding.days_of_food * DAY
    return {"meat": food // 2, "plants": food // 2} if species.diet == "both" else {species.diet: food}


def breeding_work(game: Game, species: str) -> int:
    """For one beast."""
    return (
        game.rules.species[species].places * game.rules.tuning.breeding.minutes_a_place * MINUTE * ONE_WORKER
    )


def broods_end_at(game: Game) -> list[int | None]:
    """When the last of each brood is born. The breeders raise one brood after the other."""
    ends: list[int | None] = []
    at = game.now
    for brood in game.territory.broods:
        at += seconds_for(game, "breeder", brood.work.left)
        at += seconds_for(game, "breeder", brood.work.total) * (brood.count - 1)
        ends.append(at if pace(game, "breeder") else None)
    return ends


def events(game: Game) -> Iterator[Event]:
    for trade, job in _in_hand(game):
        if (at := ends_at(game, trade, job.work.left)) is not None:
            yield at, partial(_finish, game, job)


def run(game: Game, seconds: int) -> None:
    for trade, job in _in_hand(game):
        job.work.left = max(0, job.work.left - pace(game, trade) * seconds)


def _in_hand(game: Game) -> Iterator[tuple[str, Construction | Study | Brood]]:
    territory = game.territory
    if territory.construction:
        yield "builder", territory.construction
    if territory.study:
        yield "researcher", territory.study
    if territory.broods:
        yield "breeder", territory.broods[0]


def _finish(game: Game, job: Construction | Study | Brood) -> None:
    if isinstance(job, Construction):
        _finish_building(game, job)
    elif isinstance(job, Study):
        game.territory.study = None
        game.territory.known.append(job.research)
        game.report("studied", research=job.research)
    else:
        _give_birth(game, job)


def _finish_building(game: Game, construction: Construction) -> None:
    territory, building = game.territory, construction.building
    territory.construction = None
    add(territory.levels, building, 1)
    if plot := construction.plot:
        territory.plots.append(plot)
        fog.lift(territory, plot.cell, game.rules.tuning.home.outpost_sight)
        game.report("built", building=building, level=territory.levels[building], cell=list(plot.cell))
        trials.achieve(game, "outpost")
    else:
        game.report("built", building=building, level=territory.levels[building])


def _give_birth(game: Game, brood: Brood) -> None:
    add(game.territory.herd, brood.species, 1)
    brood.count, brood.born, brood.work.left = brood.count - 1, brood.born + 1, brood.work.total
    if not brood.count:
        game.territory.broods.remove(brood)
        game.report("bred", species=brood.species, count=brood.born)
