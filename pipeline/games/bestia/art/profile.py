"""What Bestia wants of a beast: a small model, with the clips that Monster Block would ask of it too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.cast.profile import Budget, Profile
from pipeline.project.recipe import Recipe
from pipeline.rig.roles import ClipRole
from pipeline.support.findings import Notes

if TYPE_CHECKING:
    from pipeline.gltf.model import Model


def _finish(model: Model, recipe: Recipe, notes: Notes) -> tuple[float, bool]:
    """The viewer frames each beast by itself, so none needs a size."""
    return 1.0, True


PROFILE = Profile(
    roles=(ClipRole("idle", "idle"), ClipRole("run", "run"), ClipRole("claw", "blow", 0.7)),
    budget=Budget(triangles=8000, texture_side=512, kilobytes=300),
    finish=_finish,
    details=bool,
    settings=None,
)
