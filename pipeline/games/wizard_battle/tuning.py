"""The game's numbers, as its tuning.toml gives them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pipeline.project import Project
from pipeline.project.reading import Table, read_settings
from pipeline.support.typescript import camel_keys

_FILE = "wizard-battle/tuning.toml"

_Seconds = Annotated[float, Field(gt=0, le=600)]
_Multiplier = Annotated[float, Field(gt=0, le=10)]
_Rounds = Annotated[int, Field(ge=1, le=50)]
_Percent = Annotated[int, Field(ge=0, le=1000)]


class _Battle(Table):
    rounds: _Rounds
    most_rounds: _Rounds
    cards: Annotated[int, Field(ge=1, le=4)]
    damage_per_word: Annotated[int, Field(ge=1, le=100)]
    more_time: Annotated[float, Field(ge=1, le=10)]

    @model_validator(mode="after")
    def _rounds_are_offered(self) -> Self:
        if self.rounds > self.most_rounds:
            raise ValueError(f"rounds ({self.rounds}) must not be more than most_rounds ({self.most_rounds})")
        return self


class _Level(Table):
    boss_health: Annotated[int, Field(ge=1, le=100_000)]
    decoys: Annotated[int, Field(ge=0, le=10)]


class _Difficulty(Table):
    easy: _Level
    normal: _Level
    hard: _Level


class _Slow(Table):
    multiplier: _Multiplier


class _Fast(_Slow):
    under: _Seconds


class _Normal(_Slow):
    up_to: _Seconds


class _Speed(Table):
    critical: _Fast
    excellent: _Fast
    good: _Fast
    normal: _Normal
    slow: _Slow

    @model_validator(mode="after")
    def _times_rise(self) -> Self:
        if not self.critical.under < self.excellent.under < self.good.under <= self.normal.up_to:
            raise ValueError("the times must rise from critical to excellent, good and normal")
        return self


class _Combo(Table):
    step_percent: _Percent
    most_percent: _Percent


class _PowerUps(Table):
    answers_to_earn: _Rounds
    freeze_seconds: _Seconds
    double_multiplier: _Multiplier


class _Wait(Table):
    # The slowest spell flies for about a second.
    after_cast: Annotated[float, Field(ge=1.2, le=10)]
    after_skip_or_undo: Annotated[float, Field(gt=0, le=10)]


class _Tuning(Table):
    format: int
    battle: _Battle
    difficulty: _Difficulty
    speed: _Speed
    combo: _Combo
    power_ups: _PowerUps
    wait: _Wait


def game_tuning(project: Project) -> object:
    """As the game's code names its numbers."""
    tuning = project.read(_FILE, lambda path: read_settings(_Tuning, path, _FILE))
    return camel_keys(tuning.model_dump(exclude={"format"}))
