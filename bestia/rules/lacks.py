"""Why an action is not possible."""

from dataclasses import dataclass, field
from typing import Any, Literal

Code = Literal[
    "form",  # The form makes no sense.
    "gone",  # The Traveller, outing, brood or level is no longer as the page showed it.
    "resource",  # resource, n: so many more are needed.
    "capacity",  # resource, n: the store cannot hold the n that it costs.
    "idle",  # n more Inhabitants with no Trade.
    "away",  # trade, n: they are out, and cannot change Trade.
    "trade",  # trade, n more of them at Home.
    "room",  # No room for another Inhabitant.
    "beasts",  # species, n more of them at Home.
    "places",  # n more Places.
    "pair",  # species has no Pair.
    "mythic",  # species cannot be bred.
    "broods",  # n: no more broods can wait.
    "carrier",  # species does not carry.
    "research",  # research must be done first.
    "level",  # building must be at level n first.
    "highest",  # No research raises it further.
    "building-busy",
    "research-busy",
    "known",  # That research is done.
    "range",  # distance, range.
    "fog",
    "owned",  # It is this chief's already, and no wild beast comes there.
    "taken",  # It is another chief's.
    "barren",  # resource: the Cell yields none.
    "apart",  # It does not touch the Territory.
    "near-home",  # It touches another chief's Home.
    "heart",  # The Heart stays wild.
]


@dataclass(frozen=True)
class Lack:
    code: Code
    values: dict[str, Any] = field(default_factory=dict)


def lack(code: Code, **values: Any) -> Lack:
    return Lack(code, values)


class Refusal(Exception):  # noqa: N818
    def __init__(self, *lacks: Lack) -> None:
        super().__init__(*lacks)
        self.lacks = list(lacks)
