"""The current Trial, and the one button that leads to its next step."""

from collections.abc import Callable
from dataclasses import dataclass

from bestia.display.environment import url
from bestia.display.names import named, one
from bestia.display.strings import t
from bestia.pages.offers import Offer, hiring, offer
from bestia.rules import expeditions, gains, people, trials
from bestia.rules.actions import SetTrade
from bestia.rules.entries import Trade, TradeId
from bestia.rules.game import Game
from bestia.rules.hexes import distance, neighbours, ring
from bestia.rules.tuning import Trial


@dataclass(frozen=True)
class Step:
    """An action to take here, a page to go to, or an expedition to wait for."""

    label: str = ""
    action: Offer | None = None
    link: str = ""
    until: int | None = None
    why: str = ""


@dataclass(frozen=True)
class Current:
    id: Trial
    rank: int
    count: int
    reward: dict[str, int]
    step: Step


def current_trial(game: Game) -> Current | None:
    if not (trial := "pair" if _has_a_mate_to_fetch(game) else trials.current(game)):
        return None
    reward = {str(resource): amount for resource, amount in game.rules.tuning.trials.get(trial, {}).items()}
    return Current(trial, len(game.territory.trials) + 1, len(trials.TRIALS), reward, _STEPS[trial](game))


def _has_a_mate_to_fetch(game: Game) -> bool:
    """The other tracks do not last, so they come before the Trials that can wait."""
    passed = game.territory.trials
    is_next = "beast" in passed and "pair" not in passed
    return is_next and people.at_home(game, "explorer") > 0 and bool(expeditions.open_tracks(game))


def _hire(game: Game, trade: TradeId) -> Step | None:
    if trade in game.territory.trades:
        return None
    if game.territory.idle:
        return Step(action=hiring(game, trade))
    why = t("trial.all_busy", trade=one(game.rules.trades[trade]))
    if spare := _spare(game):
        freeing = SetTrade(trade=spare.id, count=game.territory.trades[spare.id] - 1)
        return Step(t("trial.free", trade=one(spare)), action=offer(game, freeing), why=why)
    return Step(t("trial.change_trades"), link=url("people"), why=why)


def _spare(game: Game) -> Trade | None:
    """Of someone at Home whose going would pause nothing. An explorer is the last to be asked."""
    territory = game.territory
    in_hand = {"builder": territory.construction, "researcher": territory.study, "breeder": territory.broods}
    spare = [key for key in territory.trades if people.at_home(game, key) > bool(in_hand.get(key))]
    return game.rules.trades[min(spare, key=lambda key: (key == "explorer", key))] if spare else None


def _explore(game: Game) -> Step:
    if step := _hire(game, "explorer"):
        return step
    territory = game.territory
    if not people.at_home(game, "explorer") or (territory.expeditions and not territory.bestiary):
        return Step(until=min(each.trip.returns for each in territory.expeditions))
    tracks = sorted(expeditions.open_tracks(game), key=lambda track: distance(track.cell, territory.home))
    if tracks:
        return Step(t("trial.follow_tracks"), link=url("cell", *tracks[0].cell))
    return Step(t("trial.open_map"), link=url("map"))


def _harvest(game: Game) -> Step:
    """To the best Cell beside the Home, which no other chief can claim."""
    trades, home = game.rules.trades, game.territory.home
    resource = next(filter(None, (trades[trade].harvests for trade in game.territory.trades)), None)
    if resource is None:
        return _hire(game, "woodcutter") or Step(t("trial.open_map"), link=url("map"))
    near = [home, *(cell for cell in neighbours(home) if ring(cell) <= game.territory.radius)]
    best = max(near, key=lambda cell: game.rules.biomes[game.land.biome(cell)].yields.get(resource, 0))
    return Step(t("trial.go_harvest"), link=f"{url('cell', *best)}?do=harvest")


def _build(game: Game) -> Step:
    return _hire(game, "builder") or Step(t("trial.choose_building"), link=url("buildings"))


def _breed(game: Game) -> Step:
    link = f"{url('beasts')}#beast-{min(game.territory.pairs, default='')}"
    return _hire(game, "breeder") or Step(t("trial.go_breed"), link=link)


def _study(game: Game) -> Step:
    return _hire(game, "researcher") or Step(t("trial.choose_research"), link=url("research"))


def _outpost(game: Game) -> Step:
    if research := gains.research_for_building(game, "outpost"):
        label = t("trial.study_first", research=named(research))
        return Step(label, link=f"{url('research')}#research-{research.id}")
    if (job := game.territory.construction) and job.plot:
        return Step(t("trial.see_outpost"), link=url("cell", *job.plot.cell))
    return _hire(game, "builder") or Step(t("trial.choose_cell"), link=url("map"))


_STEPS: dict[Trial, Callable[[Game], Step]] = {
    "explorer": _explore,
    "expedition": _explore,
    "beast": _explore,
    "harvest": _harvest,
    "build": _build,
    "pair": _explore,
    "breed": _breed,
    "study": _study,
    "uncommon": _explore,
    "outpost": _outpost,
}
