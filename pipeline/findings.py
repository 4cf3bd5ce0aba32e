"""What preparing a character found and decided, as plain data for the summary and the report."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["idle", "run", "claw"]
ROLES: tuple[Role, ...] = ("idle", "run", "claw")
SUPPLIED = "supplied"
"""Stands for a clip's name where ingest makes the clip itself."""


@dataclass(frozen=True)
class Decision:
    topic: str
    text: str
    """What was done and why, in whole sentences."""
    flag: str | None = None


@dataclass(frozen=True)
class Caution:
    text: str
    flag: str | None = None
    """The option that changes it, such as "--height"."""

    def __str__(self) -> str:
        if self.flag is None or self.flag in self.text:
            return self.text
        return f"{self.text} Change it with {self.flag}."


@dataclass(frozen=True)
class SourceFile:
    name: str
    size: int


@dataclass(frozen=True)
class SourceClip:
    name: str
    file: str
    seconds: float
    roles: tuple[Role, ...] = ()
    remark: str = ""
    """Why it could never be chosen, where that is so."""


@dataclass(frozen=True)
class ClipChoice:
    role: Role
    selector: str
    """What the role's flag would take to make the same choice."""
    source: str | None
    """The source clip's name; None for a supplied clip."""
    cut: tuple[float, float] | None
    """Start and end in the source, in seconds."""
    seconds: float
    reason: str


@dataclass(frozen=True)
class Weight:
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
class Fit:
    kind: Literal["anywhere", "crossings"]
    diameter: float
    centre: tuple[float, float]
    width: float


@dataclass(frozen=True)
class Findings:
    files: tuple[SourceFile, ...]
    clips: tuple[SourceClip, ...]
    choices: tuple[ClipChoice, ...]
    """Idle, run and claw, in that order."""
    facing: float
    """The way that the source faces, in degrees about Y from +Z toward +X."""
    decisions: tuple[Decision, ...]
    warnings: tuple[Caution, ...]
    before: Weight
    after: Weight
    fit: Fit
