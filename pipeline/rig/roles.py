"""What a game finds in a shipped model, by name: a clip for each role, and the grip."""

from dataclasses import dataclass
from typing import Literal

GRIP = "car_grip"
"""The node at which a game hangs what the character holds."""
SUPPLIED = "supplied"
"""Stands for a clip's name where the pipeline makes the clip itself."""
CONTACT = 0.3
"""The share of a blow's clip at which it reaches farthest. A target is hit as the key goes down."""

ClipKind = Literal["idle", "run", "blow", "flinch", "cheer", "fall"]
LOOPS = ("idle", "run")
REACTIONS = ("flinch", "cheer", "fall")
"""They are found by their names alone, and start from the stance. All but a fall end there too."""


@dataclass(frozen=True)
class ClipRole:
    name: str
    """That of the shipped clip."""
    kind: ClipKind
    """How it is recognised, cut and, if need be, made."""
    seconds: float = 1.0
    """How long a blow is to last, or a reaction that is supplied. Others keep their own length."""
    words: tuple[str, ...] = ()
    """A clip that is called by one of these wins over the others of its kind."""
    key: str = ""
    """The key of character.toml that chooses its clip, if that is not its name."""


@dataclass(frozen=True)
class SourceClip:
    name: str
    file: str
    seconds: float
    roles: tuple[str, ...] = ()
    remark: str = ""
    """Why it could never be chosen, where that is so."""


@dataclass(frozen=True)
class ClipChoice:
    role: str
    selector: str
    """What the role's key would take to make the same choice."""
    source: str | None
    """The source clip's name; None for a supplied clip."""
    cut: tuple[float, float] | None
    """Start and end in the source, in seconds."""
    seconds: float
    reason: str
    contact: float | None = None
    """Of a blow that was cut from a source clip: the time there, in seconds, that plays as it lands."""
