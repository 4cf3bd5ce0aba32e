"""A character, with what Monster Block adds to it."""

from dataclasses import dataclass
from typing import Literal

from pipeline.cast.character import Character

Footprint = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Fit:
    footprint: Footprint
    kind: Literal["anywhere", "crossings"]
    """Where it can turn."""
    diameter: float
    centre: tuple[float, float]
    width: float


Monster = Character[Fit]
