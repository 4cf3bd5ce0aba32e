"""What Monster Block wants of a character: three clips, and a footprint that fits its streets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.cast.cached import load_character
from pipeline.cast.profile import Budget, Profile
from pipeline.games.monster_block.monster import Fit, Monster
from pipeline.games.monster_block.tuning import Tuning, read_tuning
from pipeline.project import Project
from pipeline.project.recipe import Recipe
from pipeline.rig.roles import ClipRole
from pipeline.support.findings import Notes

if TYPE_CHECKING:
    from pipeline.gltf.model import Model

CLIP_NAMES = _IDLE, _RUN, _CLAW = ("idle", "run", "claw")


def monster_profile(tuning: Tuning) -> Profile[Fit]:
    def finish(model: Model, recipe: Recipe, notes: Notes) -> tuple[float, Fit]:
        from pipeline.games.monster_block.fit import fit
        from pipeline.games.monster_block.footprint import bake_footprint

        return fit(bake_footprint(model), recipe.height, tuning, model.name, notes)

    limits = tuning.character
    return Profile(
        roles=(ClipRole(_IDLE, "idle"), ClipRole(_RUN, "run"), ClipRole(_CLAW, "blow", tuning.claw.interval)),
        budget=Budget(limits.max_triangles, limits.max_texture_size, limits.max_kilobytes),
        finish=finish,
        details=Fit,
        settings=[limits.model_dump(), tuning.streets],
    )


def load_monster(project: Project, character_id: str) -> Monster:
    return load_character(project, monster_profile(read_tuning(project)), character_id)
