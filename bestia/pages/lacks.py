"""What an action lacks, in words."""

from collections.abc import Sequence
from typing import Any

from bestia.display.names import amounts, in_sentence, named, some
from bestia.display.strings import t
from bestia.rules.game import Game
from bestia.rules.lacks import Lack, Refusal


def word_refusal(game: Game, refusal: Refusal) -> str:
    return word_lacks(game, refusal.lacks)


def word_lacks(game: Game, lacks: Sequence[Lack]) -> str:
    """A sentence for each, but one for all the resources."""
    sentences = [_sentence(game, lack) for lack in lacks if lack.code != "resource"]
    if short := {lack.values["resource"]: lack.values["n"] for lack in lacks if lack.code == "resource"}:
        sentences.append(t("lack.resource", amounts=amounts(game.rules.resources, short)))
    return " ".join(dict.fromkeys(sentences))


def _sentence(game: Game, lack: Lack) -> str:
    rules = game.rules
    values: dict[str, Any] = dict(lack.values)
    for key, entries in (
        ("species", rules.species),
        ("research", rules.research),
        ("building", rules.buildings),
    ):
        if key in values:
            values[key] = named(entries[values[key]])
    if "resource" in values:
        values["of"] = some(rules.resources[values["resource"]])
    if trade := values.get("trade"):
        values["trade"] = in_sentence(rules.trades[trade])
        if lack.code == "trade" and trade not in game.territory.trades:
            return t("lack.nobody", **values)
    return t(f"lack.{lack.code}", **values)
