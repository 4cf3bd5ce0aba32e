"""The game's numbers, as tuning.toml gives them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from pipeline.project import Project
from pipeline.project.reading import Table, read_settings
from pipeline.support.typescript import camel_keys

TICKS_PER_SECOND = 100
_PLOTS_PER_SIDE = 4
# Room for a parked car beside each kerb.
_NARROWEST_STREET = 3.0


def _whole_ticks(seconds: float) -> float:
    if not math.isclose(seconds * TICKS_PER_SECOND, round(seconds * TICKS_PER_SECOND), abs_tol=1e-6):
        raise ValueError(f"{seconds:g} is not a whole number of ticks of {1 / TICKS_PER_SECOND:g} s")
    return seconds


_Seconds = Annotated[float, Field(ge=0, le=300), AfterValidator(_whole_ticks)]
_Duration = Annotated[_Seconds, Field(gt=0)]
_Length = Annotated[float, Field(gt=0, le=100)]
_Points = Annotated[int, Field(ge=0, le=100_000)]
_Count = Annotated[int, Field(ge=1, le=100)]
_Floors = Annotated[int, Field(ge=1, le=10)]
_Share = Annotated[float, Field(gt=0, le=10)]


def _require_ascending(table: Table, *keys: str) -> None:
    for lower, higher in pairwise(keys):
        low, high = getattr(table, lower), getattr(table, higher)
        if low > high:
            raise ValueError(f"{lower} ({low:g}) must not be more than {higher} ({high:g})")


class _Round(Table):
    seconds: Annotated[_Seconds, Field(ge=1)]
    combo_window: _Duration
    max_multiplier: _Count


class _Score(Table):
    hit: _Points
    demolition: _Points
    demolition_per_height: _Points
    throw: _Points
    clear_per_second: _Points


class _City(Table):
    spacing: _Length
    platform: Annotated[float, Field(gt=0, le=500)]
    ground: Annotated[float, Field(ge=0, le=5)]
    min_floors: _Floors
    max_floors: _Floors
    floor_height: Annotated[float, Field(ge=0.5, le=5)]
    min_plan: Annotated[_Length, Field(ge=2)]
    max_plan: _Length
    wall_margin: Annotated[float, Field(ge=0.01, le=1)]

    @model_validator(mode="after")
    def _leaves_streets(self) -> Self:
        _require_ascending(self, "min_floors", "max_floors")
        _require_ascending(self, "min_plan", "max_plan")
        gap = self.spacing - self.max_plan
        if gap < _NARROWEST_STREET:
            raise ValueError(
                f"spacing must be at least {_NARROWEST_STREET:g} more than max_plan, for the streets"
            )
        needed = _PLOTS_PER_SIDE * self.spacing + gap
        if self.platform < needed - 1e-9:
            raise ValueError(f"platform must be at least {needed:g}, to hold the outer avenues")
        return self


class _Monster(Table):
    speed: Annotated[float, Field(ge=1, le=30)]
    clawing_speed_factor: Annotated[float, Field(ge=0, le=1)]
    turn_degrees_per_second: Annotated[float, Field(ge=140, le=2000)]


class _Claw(Table):
    interval: _Duration
    damage: _Count
    reach: _Length
    early_press: _Seconds


class _Stomp(Table):
    cooldown: _Duration
    damage: _Count
    radius: _Length
    early_press: _Seconds


class _Car(Table):
    grab_reach: _Length
    lift: _Duration
    throw_range: _Length
    flight: _Duration
    damage: _Count
    blast_radius: _Length


class _Character(Table):
    max_default_height: _Length
    warn_below_height: _Length
    max_triangles: Annotated[int, Field(ge=100)]
    max_texture_size: Annotated[int, Field(ge=16, le=8192)]
    max_kilobytes: Annotated[int, Field(ge=1)]

    @model_validator(mode="after")
    def _warns_below_the_default(self) -> Self:
        _require_ascending(self, "warn_below_height", "max_default_height")
        return self


class _Titles(Table):
    neighbour: _Share
    nightmare: _Share
    wrecker: _Share
    eraser: _Share
    legend: _Share

    @model_validator(mode="after")
    def _rise_in_order(self) -> Self:
        _require_ascending(self, *type(self).model_fields)
        return self


@dataclass(frozen=True)
class Streets:
    """The diameters of the largest circles that fit, inside the wall margins, between the widest
    buildings.
    """

    street: float
    crossing: float


class Tuning(Table):
    format: int
    round: _Round
    score: _Score
    city: _City
    monster: _Monster
    claw: _Claw
    stomp: _Stomp
    car: _Car
    character: _Character
    titles: _Titles

    @model_validator(mode="after")
    def _claws_reach_walls(self) -> Self:
        if self.claw.reach <= self.city.wall_margin:
            raise ValueError("claw.reach must be more than city.wall_margin, or no claw could land")
        return self

    @property
    def streets(self) -> Streets:
        gap = self.city.spacing - self.city.max_plan
        margins = 2 * self.city.wall_margin
        return Streets(
            street=_tenths_within(gap - margins), crossing=_tenths_within(gap * math.sqrt(2) - margins)
        )


def read_tuning(project: Project) -> Tuning:
    return project.read("tuning.toml", lambda path: read_settings(Tuning, path, "tuning.toml"))


def game_tuning(tuning: Tuning) -> object:
    """As the game's code names its numbers."""
    return camel_keys(tuning.model_dump(exclude={"format"}))


def _tenths_within(length: float) -> float:
    return math.floor(length * 10 + 1e-6) / 10
