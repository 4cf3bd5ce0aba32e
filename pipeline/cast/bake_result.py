"""What baking a character found and decided, as plain data for the cache, the summary and the report."""

from dataclasses import dataclass
from typing import Generic

from pipeline.cast.profile import Details
from pipeline.rig.roles import ClipChoice, SourceClip
from pipeline.support.findings import Finding, Value

_TOPICS = ("skeleton", "facing", "hand", "height")
"""The decisions that an artist looks for first."""


@dataclass(frozen=True)
class SourceFile:
    name: str
    size: int


@dataclass(frozen=True)
class ModelStats:
    size: int
    """Bytes on disk."""
    triangles: int
    vertices: int
    draw_calls: int
    joints: int
    texture_side: int
    texture_memory: int
    """Bytes on the GPU, mipmaps included."""


@dataclass(frozen=True)
class BakeResult(Generic[Details]):
    height: float
    details: Details
    run_speed: float | None
    """At which the run's feet do not skate, in units a second."""
    source_scale: float
    """What one unit of the artist's files measures in the file that ships."""
    files: tuple[SourceFile, ...]
    clips: tuple[SourceClip, ...]
    choices: tuple[ClipChoice, ...]
    """One for each of the profile's roles."""
    decisions: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    before: ModelStats
    after: ModelStats
    joints: dict[str, list[float]] | None = None
    """Of the rig that was made for a bare mesh."""

    @property
    def chosen(self) -> dict[str, Value]:
        """By key of character.toml, the value that was used."""
        decided = {each.key: each.value for each in self.decisions if each.key and each.value is not None}
        return decided | {choice.role: choice.selector for choice in self.choices}

    @property
    def decisions_by_topic(self) -> list[Finding]:
        return sorted(self.decisions, key=lambda each: (*_TOPICS, each.code).index(each.code))
