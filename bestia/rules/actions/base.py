"""What every action has."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bestia.rules.game import Game
from bestia.rules.hexes import Cell
from bestia.rules.lacks import Lack
from bestia.rules.state import Counts
from bestia.rules.tuning import Count

Coordinate = Annotated[int, Field(ge=-1000, le=1000)]
Number = Annotated[int, Field(ge=0, le=2**53)]


def _without_noughts(counts: Counts) -> Counts:
    return {key: count for key, count in sorted(counts.items()) if count}


Beasts = Annotated[dict[str, Count], AfterValidator(_without_noughts)]


class Action(BaseModel):
    model_config = ConfigDict(frozen=True)

    def lacks(self, game: Game) -> list[Lack]:
        """Empty if it is possible."""
        return list(self._lacks(game))

    @abstractmethod
    def _lacks(self, game: Game) -> Iterator[Lack]: ...

    @abstractmethod
    def apply(self, game: Game) -> None:
        """Only when nothing is lacking."""


class OnCell(Action):
    q: Coordinate
    r: Coordinate

    @property
    def cell(self) -> Cell:
        return self.q, self.r
