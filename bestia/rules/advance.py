"""The one way in which time passes for a Territory."""

from bestia.rules import expeditions, famine, flows, harvests, herd, people, works
from bestia.rules.game import Event, Game


def advance(game: Game, until: int) -> None:
    """From event to event. Between two, all is linear in whole numbers, so a cut anywhere changes nothing."""
    until = max(until, game.now)
    while True:
        current = flows.flows_of(game)
        famine.begin_or_end(game, current)
        at, happen = next_event(game, current)
        _let_pass(game, current, min(at, until) - game.now)
        if at > until:
            return
        happen()
        herd.settle(game)


def next_event(game: Game, current: flows.Flows) -> Event:
    """Of two at one instant, the first listed here comes first."""
    events = [
        *harvests.events(game),
        *expeditions.events(game),
        *herd.events(game),
        *works.events(game),
        *people.events(game),
        *flows.events(game, current),
        *famine.events(game, current),
    ]
    return min(events, key=lambda event: event[0])


def _let_pass(game: Game, current: flows.Flows, seconds: int) -> None:
    if seconds > 0:
        flows.run(game, current, seconds)
        works.run(game, seconds)
        game.territory.computed_until += seconds
        expeditions.lift_fog(game)
