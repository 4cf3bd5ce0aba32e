"""What Monster Block wants of a character: three clips, and a footprint that fits its streets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.cast.cached import load_character
from pipeline.cast.profile import Budget, Profile
from pipeline.cast.upgrade import is_remade
from pipeline.games.monster_block.monster import Fit, Monster
from pipeline.games.monster_block.tuning import Tuning, read_tuning
from pipeline.project import Project
from pipeline.project.recipe import Recipe
from pipeline.rig.roles import ClipRole
from pipeline.rig.room import Room
from pipeline.support.findings import Notes

if TYPE_CHECKING:
    from pipeline.gltf.model import Model

CLIP_NAMES = _IDLE, _RUN, _CLAW = ("idle", "run", "claw")
_REACH = 0.8
"""A shorter blow does not read from the game's camera."""


def monster_profile(tuning: Tuning) -> Profile[Fit]:
    def finish(model: Model, recipe: Recipe, notes: Notes) -> tuple[float, Fit]:
        from pipeline.games.monster_block.fit import fit, tallest_at_crossings
        from pipeline.games.monster_block.footprint import bake_footprint

        outline, height = bake_footprint(model), recipe.height
        if height and recipe.recorded is not None and is_remade((*notes.decisions, *notes.warnings)):
            # Its height fitted the clips that it had then, and the project must still build.
            height = min(height, tallest_at_crossings(outline, tuning))
        return fit(outline, height, tuning, model.name, notes)

    limits, streets = tuning.character, tuning.streets
    return Profile(
        roles=(ClipRole(_IDLE, "idle"), ClipRole(_RUN, "run"), ClipRole(_CLAW, "blow", tuning.claw.interval)),
        budget=Budget(limits.max_triangles, limits.max_texture_size, limits.max_kilobytes),
        finish=finish,
        details=Fit,
        settings=[limits.model_dump(), streets],
        room=Room(
            streets.street,
            streets.crossing,
            streets.street,
            limits.warn_below_height,
            limits.max_default_height,
            _REACH,
        ),
    )


def load_monster(project: Project, character_id: str) -> Monster:
    return load_character(project, monster_profile(read_tuning(project)), character_id)
