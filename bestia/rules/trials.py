"""The steps that lead a new chief. Each may be passed before its turn."""

from typing import get_args

from bestia.rules import stores
from bestia.rules.game import Game
from bestia.rules.tuning import Trial

TRIALS: tuple[Trial, ...] = get_args(Trial)


def current(game: Game) -> Trial | None:
    return next((trial for trial in TRIALS if trial not in game.territory.trials), None)


def achieve(game: Game, trial: Trial) -> None:
    if trial not in game.territory.trials:
        game.territory.trials.append(trial)
        if reward := game.rules.tuning.trials.get(trial):
            stores.give(game, stores.in_parts(reward))
            game.report("trial", trial=trial, reward=dict(reward))
