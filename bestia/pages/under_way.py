"""All that a chief is waiting for: outings, a building, a research and broods."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bestia.display.environment import url
from bestia.display.names import amounts, counted, in_sentence, named
from bestia.display.strings import t
from bestia.display.tints import tint
from bestia.rules import gains, harvests, works
from bestia.rules.game import Game
from bestia.rules.state import Expedition, Harvest, Trip, Work

_ALIKE = 2


@dataclass(frozen=True)
class Task:
    title: str
    picture: str
    tint: str
    link: str
    began: int
    """For work, when it would have begun at today's pace."""
    ends: int | None
    """None while nobody has its Trade."""
    note: str = ""


def all_tasks(game: Game) -> list[Task]:
    """The first to end comes first. A long list of one kind is shown by its first."""
    territory = game.territory
    tasks = brood_tasks(game)[:_ALIKE]
    kinds: dict[str, Sequence[Expedition | Harvest]] = {
        "expeditions": territory.expeditions,
        "harvests": territory.harvests,
    }
    for kind, outings in kinds.items():
        if len(outings) > _ALIKE:
            first = outing_task(game, min(outings, key=lambda outing: outing.trip.returns))
            tasks.append(replace(first, title=t(f"outing.{kind}", n=len(outings)), note=t("outing.first")))
        else:
            tasks += (outing_task(game, each) for each in outings)
    tasks += filter(None, (building_task(game), research_task(game)))
    return sorted(tasks, key=lambda task: task.ends or 0)


def outings_of(game: Game) -> list[Expedition | Harvest]:
    outings: list[Expedition | Harvest] = [*game.territory.expeditions, *game.territory.harvests]
    return sorted(outings, key=lambda outing: outing.trip.returns)


def next_stage(game: Game) -> int | None:
    """When an outing next arrives or turns back, which is no event to the rules."""
    trips = (outing.trip for outing in outings_of(game))
    return min((at for trip in trips for at in (trip.arrives, trip.turns) if at > game.now), default=None)


def outing_task(game: Game, outing: Expedition | Harvest) -> Task:
    trip = outing.trip
    if isinstance(outing, Expedition):
        title, trade, staying = t("outing.expedition"), "explorer", "searching"
    else:
        haul = {str(harvests.resource_of(game, outing.trade)): harvests.haul(game, outing)}
        title = t("outing.harvest", amounts=amounts(game.rules.resources, haul))
        trade, staying = outing.trade, "working"
    note, link = t(f"outing.{_stage(trip, game.now) or staying}"), f"{url('outings')}#outing-{outing.number}"
    return Task(title, f"trades/{trade}", tint("trades", trade), link, trip.leaves, trip.returns, note)


def building_task(game: Game) -> Task | None:
    if not (job := game.territory.construction):
        return None
    name = named(game.rules.buildings[job.building])
    title = name if job.plot else t("buildings.at_level", name=name, n=gains.level_of(game, job.building) + 1)
    picture, ground = f"buildings/{job.building}", tint("buildings", job.building)
    return Task(title, picture, ground, url("buildings"), *_span(game, "builder", job.work))


def research_task(game: Game) -> Task | None:
    if not (job := game.territory.study):
        return None
    research = game.rules.research[job.research]
    picture, ground = f"branches/{research.branch}", tint("branches", research.branch)
    return Task(named(research), picture, ground, url("research"), *_span(game, "researcher", job.work))


def brood_tasks(game: Game) -> list[Task]:
    tasks = []
    for brood, ends in zip(game.territory.broods, works.broods_end_at(game), strict=True):
        whole = brood.work.total * (brood.count + brood.born)
        began = (ends or game.now) - works.seconds_for(game, "breeder", whole)
        title = t("beasts.brood", beasts=counted(game.rules.species, {brood.species: brood.count}))
        look = f"species/{brood.species}", tint("rarities", game.rules.species[brood.species].rarity)
        note = "" if ends else _paused(game, "breeder")
        tasks.append(Task(title, *look, url("beasts"), began, ends, note))
    return tasks


def _stage(trip: Trip, now: int) -> str | None:
    return "returning" if now >= trip.turns else "going" if now < trip.arrives else None


def _span(game: Game, trade: str, work: Work) -> tuple[int, int | None, str]:
    ends = works.ends_at(game, trade, work.left)
    return (
        (ends or game.now) - works.seconds_for(game, trade, work.total),
        ends,
        "" if ends else _paused(game, trade),
    )


def _paused(game: Game, trade: str) -> str:
    return t("outing.paused", trade=in_sentence(game.rules.trades[trade]))
