"""One Territory, with the rules that it follows and the land that it shares."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from bestia.rules.hexes import Cell
from bestia.rules.reference import Rules
from bestia.rules.state import Report, ReportKind, Territory


class Layout(NamedTuple):
    seed: int
    radius: int
    heart: int
    crown: int


class Owner(NamedTuple):
    is_self: bool
    is_home: bool


class Land(Protocol):
    """A World, as one chief deals with it. Only actions use it: advancing needs the Territory alone."""

    @property
    def layout(self) -> Layout: ...

    def biome(self, cell: Cell) -> str: ...

    def owners(self, cells: Collection[Cell]) -> dict[Cell, Owner]: ...

    def claim(self, cell: Cell) -> bool:
        """False if another chief was first."""

    def take(self, beast: str, until: int) -> bool:
        """Keeps a wild beast for this chief. False if it is already taken."""

    def give_back(self, beasts: Collection[str]) -> None: ...


@dataclass(slots=True)
class Game:
    rules: Rules
    land: Land
    territory: Territory
    reports: list[Report] = field(default_factory=list)
    """Those made since the Territory was read."""

    @property
    def now(self) -> int:
        return self.territory.computed_until

    def report(self, kind: ReportKind, **values: Any) -> None:
        self.reports.append(Report(self.now, kind, values))


Event = tuple[int, Callable[[], None]]
"""An instant, and what happens then."""
