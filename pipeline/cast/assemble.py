"""The first phases of a bake: one figure, with every clip that it can play, from an artist's files."""

from collections.abc import Sequence

from pipeline.gltf.model import Model
from pipeline.project.recipe import CLIP_KEYS, Recipe
from pipeline.rig.meshes import find_meshes
from pipeline.rig.selectors import clips_named
from pipeline.stages.choose_body import choose_body
from pipeline.stages.drop_invisible import drop_invisible
from pipeline.stages.drop_specks import drop_specks
from pipeline.stages.drop_strays import drop_strays
from pipeline.stages.drop_unrigged import drop_unrigged
from pipeline.stages.hide_meshes import hide_meshes
from pipeline.stages.keep_one_figure import keep_one_figure
from pipeline.stages.keep_one_prop import keep_one_prop
from pipeline.stages.mend_skins import mend_skins
from pipeline.stages.merge_clips import merge_clips
from pipeline.stages.repair_rig import repair_rig
from pipeline.support.findings import Notes


def assemble(sources: Sequence[Model], recipe: Recipe, notes: Notes) -> Model:
    """Nodes keep the indices that they have in the body's file."""
    models = drop_unrigged([repair_rig(mend_skins(each, notes), notes) for each in sources], notes)
    selectors = [text for text in (recipe.idle, recipe.run, recipe.claw) if text]
    body = choose_body(models, recipe.body, selectors, notes)
    kept = find_meshes(body, "keep", recipe.keep)
    body = drop_strays(hide_meshes(body, recipe.hide, notes), kept, notes)
    body = keep_one_figure(drop_specks(drop_invisible(body, kept, notes), kept, notes), kept, notes)
    return keep_one_prop(
        merge_clips(body, models, recipe.plan, recipe.facing, notes), kept, recipe.claw, notes
    )


def without_unplayable_clips(recipe: Recipe, model: Model, notes: Notes) -> Recipe:
    """A stated clip that the body cannot play leaves the choice open, so that a project still builds."""
    for key in CLIP_KEYS:
        selector = getattr(recipe, key)
        clips = clips_named(model, selector) if selector else []
        if clips and all(clip.fault for clip in clips):
            notes.warn("clip-unplayable", f'"{selector}" cannot be its {key}. {clips[0].fault}', key)
            recipe = recipe.changed(**{key: None})
    return recipe
