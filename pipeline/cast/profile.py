"""What a game wants of a character."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from pipeline.project.recipe import Recipe
from pipeline.rig.roles import ClipRole
from pipeline.rig.room import Room
from pipeline.support.findings import Notes

if TYPE_CHECKING:
    from pipeline.gltf.model import Model

Details = TypeVar("Details")


@dataclass(frozen=True)
class Budget:
    triangles: int
    texture_side: int
    kilobytes: int


@dataclass(frozen=True)
class Profile(Generic[Details]):
    roles: tuple[ClipRole, ...]
    """The first is an idle."""
    budget: Budget
    finish: Callable[[Model, Recipe, Notes], tuple[float, Details]]
    """Given the model as it will ship, but one unit high: its height, and what else the game needs."""
    details: type[Details]
    """A dataclass, or any other type that can be kept as JSON."""
    settings: object
    """All that `finish` depends on besides its arguments, for the cache's key."""
    room: Room | None = None
    """Without it, no character is posed to save space."""
