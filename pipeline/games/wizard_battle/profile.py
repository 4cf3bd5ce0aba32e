"""What Team Wizard Battle wants of a character."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from pipeline.cast.profile import Budget, Profile
from pipeline.project.recipe import Recipe
from pipeline.rig.roles import ClipRole
from pipeline.rig.room import Room
from pipeline.support.findings import Notes

if TYPE_CHECKING:
    from pipeline.gltf.model import Model


@dataclass(frozen=True)
class Stature:
    span: float
    """Its width or its length, whichever is more, in heights."""


def _finish(model: Model, recipe: Recipe, notes: Notes) -> tuple[float, Stature]:
    from pipeline.gltf.pose import rest_pose
    from pipeline.gltf.surface import surface_of

    sides = np.ptp(surface_of(model).posed(rest_pose(model))[0], axis=0)
    return 1.0, Stature(round(float(sides[::2].max()), 3))


PROFILE = Profile(
    roles=(
        ClipRole("idle", "idle"),
        ClipRole("cast", "blow", 0.9, ("cast", "spell", "spellcast", "magic"), key="claw"),
        ClipRole("hit", "flinch", 0.6, ("hit", "hitreact", "hurt", "damage", "flinch")),
        ClipRole("cheer", "cheer", 1.3, ("cheer", "cheering", "victory", "celebrate", "win", "dance")),
        ClipRole("defeat", "fall", 1.5, ("defeat", "defeated", "death", "die", "dying", "ko", "faint")),
    ),
    budget=Budget(triangles=20_000, texture_side=1024, kilobytes=600),
    finish=_finish,
    details=Stature,
    settings=None,
    # In a roster's units, as a stated height is. A long creature is posed to fit its third of the stage.
    room=Room(circle=9, longest=11, widest=11, lowest=4.5, highest=5.6, reach=1.1),
)
