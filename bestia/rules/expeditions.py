"""Expeditions. What one will meet is settled as it leaves, so that advancing touches no other chief."""

from collections.abc import Iterator
from functools import partial

from bestia.rules import fog, gains, herd, taming, trips, wild
from bestia.rules.game import Event, Game
from bestia.rules.hexes import Cell, distance, line, neighbours, ring
from bestia.rules.state import Counts, Expedition, Meeting, Track, Trip, Wounded, add_all
from bestia.rules.tuning import HOUR

MOST_EXPLORERS = 7
"""One searches the Cell, and each of the others one of its neighbours."""


def is_hastened(game: Game) -> bool:
    return "expedition" not in game.territory.trials


def plan(game: Game, target: Cell, escort: Counts, stay: int) -> Trip:
    if is_hastened(game):
        third = game.rules.tuning.expeditions.first_seconds // 3
        return trips.timed(game, target, third, third)
    return trips.plan(game, target, escort, stay)


def open_tracks(game: Game) -> list[Track]:
    """Those that still wait, and that no expedition is out to fetch."""
    sought = {meeting.key for each in game.territory.expeditions for meeting in each.meetings}
    return [track for track in game.territory.tracks if track.until > game.now and track.key not in sought]


def sight_with(game: Game, escort: Counts) -> int:
    tuning = game.rules.tuning
    scouting = tuning.roles.scout_sight if herd.in_role(game, "scout", escort) else 0
    return tuning.expeditions.sight + gains.researched(game, "sight") + scouting


def send(game: Game, trip: Trip, explorers: int, escort: Counts) -> None:
    territory, fit = game.territory, dict(escort)
    searched = _searched(game, trip.target, explorers)
    meetings = [
        taming.meet(game, track.key, trip.arrives, track.species, {})
        for track in _fetched(game, trip, searched)
    ]
    owned = game.land.owners(searched)
    found = (
        beast
        for cell in searched
        if cell not in owned
        for beast in wild.beasts_on(game.rules, game.land, cell, trip.arrives, trip.turns)
    )
    # Every chief takes beasts in this one order, so two who wait for each other's cannot deadlock.
    for beast in sorted(found):
        meeting = taming.meet(game, beast.key, max(trip.arrives, beast.comes), beast.species, fit)
        if meeting.outcome != "tamed" or game.land.take(beast.key, beast.goes):
            meetings.append(meeting)
            add_all(fit, meeting.killed, -1)
            add_all(fit, meeting.wounded, -1)
    add_all(territory.herd, escort, -1)
    territory.expeditions.append(
        Expedition(territory.new_number(), trip, explorers, dict(escort), sight_with(game, escort), meetings)
    )


def recall(game: Game, expedition: Expedition) -> None:
    trips.turn_back(expedition.trip, game.now)
    missed = [each for each in expedition.meetings if each.at > game.now]
    game.land.give_back([each.key for each in missed if each.outcome == "tamed"])
    expedition.meetings = [each for each in expedition.meetings if each.at <= game.now]


def lift_fog(game: Game) -> None:
    """Around each Cell that an expedition has reached by now."""
    for expedition in game.territory.expeditions:
        trip = expedition.trip
        length, walk = distance(trip.start, trip.target), trip.arrives - trip.leaves
        walked = min(game.now, trip.turns) - trip.leaves
        steps = length if walked >= walk else length * walked // walk
        if steps > expedition.steps:
            for cell in line(trip.start, trip.target)[expedition.steps + 1 : steps + 1]:
                expedition.uncovered += fog.lift(game.territory, cell, expedition.sight)
            expedition.steps = steps


def events(game: Game) -> Iterator[Event]:
    for expedition in game.territory.expeditions:
        yield expedition.trip.returns, partial(_come_back, game, expedition)


def _searched(game: Game, target: Cell, explorers: int) -> list[Cell]:
    """Of the neighbours, the wild ones first, and of those the ones of the Cell's own biome."""
    around = [cell for cell in neighbours(target) if ring(cell) <= game.territory.radius]
    owned, biome = game.land.owners(around) if explorers > 1 else {}, game.land.biome(target)
    around.sort(key=lambda cell: (cell in owned, game.land.biome(cell) != biome))
    return [target, *around[: explorers - 1]]


def _fetched(game: Game, trip: Trip, searched: list[Cell]) -> list[Track]:
    """A first outing that was sent elsewhere still picks up the nearest track."""
    tracks = [track for track in open_tracks(game) if track.until > trip.arrives]
    tracks.sort(key=lambda track: distance(track.cell, trip.target))
    return [track for track in tracks if track.cell in searched] or (tracks[:1] if is_hastened(game) else [])


def _come_back(game: Game, expedition: Expedition) -> None:
    territory = game.territory
    territory.expeditions.remove(expedition)
    killed: Counts = {}
    wounded: Counts = {}
    told = []
    for meeting in expedition.meetings:
        told.append(_note(game, meeting))
        add_all(killed, meeting.killed)
        add_all(wounded, meeting.wounded)
    game.report(
        "expedition",
        cell=list(expedition.trip.target),
        recalled=expedition.trip.recalled,
        uncovered=expedition.uncovered,
        meetings=told,
        killed=killed,
        wounded=dict(wounded),
    )
    for beasts, times in ((expedition.escort, 1), (killed, -1), (wounded, -1)):
        add_all(territory.herd, beasts, times)
    if wounded:
        spared = min(90, gains.researched(game, "healing_percent"))
        healing = game.rules.tuning.wild.healing_hours * HOUR * (100 - spared) // 100
        territory.wounded.append(Wounded(wounded, game.now + healing))
    for meeting in expedition.meetings:
        if meeting.outcome == "tamed":
            herd.tame(game, meeting.species, meeting.sex)
            territory.tracks = [track for track in territory.tracks if track.key != meeting.key]


def _note(game: Game, meeting: Meeting) -> dict[str, object]:
    is_new = meeting.species not in game.territory.bestiary
    game.territory.bestiary.setdefault(meeting.species, "seen")
    return {"species": meeting.species, "outcome": meeting.outcome, "sex": meeting.sex, "new": is_new}
