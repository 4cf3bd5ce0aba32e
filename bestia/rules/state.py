"""All that is stored of a Territory. No rule depends on the order of a dict's keys."""

from dataclasses import dataclass, field
from typing import Any, Literal

from bestia.rules.hexes import Cell

Counts = dict[str, int]
"""By id. A count of none has no key."""
Sex = Literal["male", "female"]


@dataclass(slots=True)
class Plot:
    """An owned Cell. Its biome is kept here, so that advancing needs no terrain."""

    cell: Cell
    biome: str


@dataclass(slots=True)
class Trip:
    """A straight walk, a stay and the walk back. One recalled on the way turns before it arrives."""

    start: Cell
    target: Cell
    leaves: int
    arrives: int
    turns: int
    returns: int
    recalled: bool = False


@dataclass(slots=True)
class Meeting:
    """One wild beast that an expedition meets. It is secret until the expedition is back."""

    key: str
    at: int
    species: str
    outcome: Literal["tamed", "fled", "attacked"]
    sex: Sex
    killed: Counts = field(default_factory=dict)
    wounded: Counts = field(default_factory=dict)


@dataclass(slots=True)
class Expedition:
    number: int
    trip: Trip
    explorers: int
    escort: Counts
    sight: int
    meetings: list[Meeting]
    steps: int = 0
    """How many Cells of its walk it has looked around from."""
    uncovered: int = 0


@dataclass(slots=True)
class Harvest:
    number: int
    trip: Trip
    biome: str
    trade: str
    workers: int
    carriers: Counts
    repeat: bool
    brought: int = 0
    """By its earlier rounds, in units."""


@dataclass(slots=True)
class Work:
    """In hundredths of one Inhabitant's seconds."""

    total: int
    left: int


@dataclass(slots=True)
class Brood:
    number: int
    species: str
    count: int
    """Those still to be born."""
    cost_each: Counts
    """In parts, as it was paid."""
    work: Work
    """For the next one."""
    born: int = 0


@dataclass(slots=True)
class Construction:
    building: str
    work: Work
    plot: Plot | None = None


@dataclass(slots=True)
class Study:
    research: str
    work: Work


@dataclass(slots=True)
class Wounded:
    beasts: Counts
    until: int


@dataclass(slots=True)
class Track:
    """A common beast that waits near a new Home, for its chief alone."""

    key: str
    cell: Cell
    species: str
    until: int


@dataclass(slots=True)
class Territory:
    seed: int
    radius: int
    computed_until: int
    plots: list[Plot]
    """The Home comes first."""
    stores: Counts
    """In parts."""
    idle: int
    """Inhabitants with no Trade."""
    next_traveller: int
    seen: int = 0
    """A bit for each Cell whose fog is lifted."""
    trades: Counts = field(default_factory=dict)
    travellers: list[int] = field(default_factory=list)
    """When each of those who wait will leave."""
    missed_travellers: int = 0
    next_departure: int | None = None
    """Set while there is a famine."""
    herd: Counts = field(default_factory=dict)
    """At Home, and fit."""
    waiting: Counts = field(default_factory=dict)
    """In the Reserve, until there are Places."""
    wounded: list[Wounded] = field(default_factory=list)
    males: Counts = field(default_factory=dict)
    females: Counts = field(default_factory=dict)
    """The sexes are counted only for species with no Pair."""
    bestiary: dict[str, Literal["seen", "tamed", "paired"]] = field(default_factory=dict)
    tracks: list[Track] = field(default_factory=list)
    expeditions: list[Expedition] = field(default_factory=list)
    harvests: list[Harvest] = field(default_factory=list)
    broods: list[Brood] = field(default_factory=list)
    last_number: int = 0
    construction: Construction | None = None
    study: Study | None = None
    levels: Counts = field(default_factory=dict)
    known: list[str] = field(default_factory=list)
    """Research that is done."""
    trials: list[str] = field(default_factory=list)
    """Those that are passed."""

    @property
    def home(self) -> Cell:
        return self.plots[0].cell

    @property
    def inhabitants(self) -> int:
        return self.idle + sum(self.trades.values())

    @property
    def pairs(self) -> list[str]:
        return sorted(species for species, stage in self.bestiary.items() if stage == "paired")

    def new_number(self) -> int:
        self.last_number += 1
        return self.last_number


ReportKind = Literal["expedition", "harvest", "pair", "bred", "healed", "built", "studied", "famine", "trial"]


@dataclass(frozen=True, slots=True)
class Report:
    """The values of each kind:

    expedition  cell, recalled, uncovered (Cells), meetings: [{species, outcome, sex, new}], killed, wounded
    harvest     cell, trade, resource, amount (over all its rounds)
    pair        species
    bred        species, count
    healed      beasts
    built       building, level, and cell for an outpost
    studied     research
    famine      inhabitants, beasts (those who left)
    trial       trial, reward
    """

    at: int
    kind: ReportKind
    values: dict[str, Any]


def add(counts: Counts, key: str, change: int) -> None:
    counts[key] = counts.get(key, 0) + change
    if not counts[key]:
        del counts[key]


def add_all(counts: Counts, changes: Counts, times: int = 1) -> None:
    for key, change in changes.items():
        add(counts, key, change * times)
