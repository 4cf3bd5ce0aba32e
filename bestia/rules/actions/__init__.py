"""All that a player can do."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from bestia.rules import herd
from bestia.rules.actions.base import Action
from bestia.rules.actions.beasts import Breed, CancelBrood, Release, ThinReserve, most_to_breed
from bestia.rules.actions.outings import Recall, SendExpedition, SendHarvest, StopHarvest
from bestia.rules.actions.people import SetTrade, Welcome
from bestia.rules.actions.works import Build, Claim, Study
from bestia.rules.advance import advance
from bestia.rules.game import Game
from bestia.rules.lacks import Refusal, lack

__all__ = [
    "ACTIONS",
    "Action",
    "Breed",
    "Build",
    "CancelBrood",
    "Claim",
    "Recall",
    "Release",
    "SendExpedition",
    "SendHarvest",
    "SetTrade",
    "StopHarvest",
    "Study",
    "ThinReserve",
    "Welcome",
    "most_to_breed",
    "parse",
    "play",
]

ACTIONS: dict[str, type[Action]] = {
    "set-trade": SetTrade,
    "welcome": Welcome,
    "send-expedition": SendExpedition,
    "send-harvest": SendHarvest,
    "recall": Recall,
    "stop-harvest": StopHarvest,
    "breed": Breed,
    "cancel-brood": CancelBrood,
    "release": Release,
    "thin-reserve": ThinReserve,
    "build": Build,
    "claim": Claim,
    "study": Study,
}


def parse(name: str, fields: Mapping[str, Any]) -> Action:
    """From a form, in which an escort of three mice is `escort.mouse=3`. Other fields are ignored."""
    plain = {key: value for key, value in fields.items() if "." not in key and value != ""}
    groups: dict[str, dict[str, Any]] = {}
    for key, value in fields.items():
        group, dot, member = key.partition(".")
        if dot and value != "":
            groups.setdefault(group, {})[member] = value
    try:
        return ACTIONS[name].model_validate(plain | groups)
    except (KeyError, ValidationError):
        raise Refusal(lack("form")) from None


def play(game: Game, action: Action) -> None:
    """Does it at the Territory's own instant, or raises a `Refusal` and changes nothing."""
    if lacks := action.lacks(game):
        raise Refusal(*lacks)
    action.apply(game)
    herd.settle(game)
    advance(game, game.now)
