"""The phases that a mesh with no rig goes through before the others."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from pipeline.gltf.model import Model
from pipeline.project.recipe import RIG, Recipe
from pipeline.rig.body import wrap
from pipeline.rig.meshes import find_meshes, mesh_labels
from pipeline.stages.bake_static_mesh import bake_each_mesh
from pipeline.stages.choose_body import choose_body
from pipeline.stages.drop_invisible import drop_invisible
from pipeline.stages.drop_strays import drop_strays
from pipeline.stages.drop_unrigged import can_move
from pipeline.stages.hide_meshes import hide_meshes
from pipeline.stages.keep_one_figure import keep_one_figure
from pipeline.stages.keep_one_prop import keep_one_prop
from pipeline.stages.mend_skins import mend_skins
from pipeline.stages.repair_rig import repair_rig
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

if TYPE_CHECKING:
    from pipeline.stages.rig_mesh import RiggedMesh


@dataclass(frozen=True)
class Rigging:
    models: Sequence[Model]
    recipe: Recipe
    """Without the choices that have been carried out."""
    made: RiggedMesh | None = None


def rig_if_bare(models: Sequence[Model], recipe: Recipe, kept: bytes | None, notes: Notes) -> Rigging:
    """Puts the rigged body in place of the files that have meshes. Files of clips alone stay."""
    bare = mesh_to_rig(models, recipe, notes)
    if bare is None:
        return Rigging(models, recipe)
    # Imported late, as most characters bring their own rig.
    from pipeline.rig.auto.kept import decode
    from pipeline.stages.rig_mesh import rig_mesh

    made = rig_mesh(bare, recipe, None if kept is None else decode(kept, RIG), notes)
    rig = made.kept.rig
    if made.plinth:
        notes.warn("plinth-dropped", "It stood on a plinth, which was left out.")
    if rig.standing_up[1, 1] != 1:
        text = "It was lying down, as a Z-up export does, and was stood on its feet."
        notes.warn("stood-up", text, "up", "+y") if recipe.up is None else notes.decide("skeleton", text)
    body = made.model if rig.standing_up[1, 1] == 1 else wrap(made.model, rig.standing_up)
    others = [
        replace(model, meshes=(), nodes=tuple(replace(node, mesh=None) for node in model.nodes))
        for model in models
        if model.name != body.name and model.clips and not (recipe.rig and model.meshes)
    ]
    return Rigging([body, *others], recipe.changed(body=None, hide=None), made)


def mesh_to_rig(models: Sequence[Model], recipe: Recipe, notes: Notes) -> Model | None:
    """The mesh to rig, in world space; None if the body has a rig that is to be used."""
    shown = [model for model in models if model.meshes]
    stated = recipe.body and shown and choose_body(shown, recipe.body, (), Notes())
    if not shown or (not recipe.rig and any(map(can_move, [stated] if stated else shown))):
        return None
    body = _as_it_looks(choose_body(shown, recipe.body, (), notes))
    if body.clips and recipe.rig:
        notes.warn(
            "clips-dropped", "Its clips were made for the rig that was replaced, so they are not used."
        )
    if any(part.targets for mesh in body.meshes for part in mesh.primitives):
        notes.warn("morphs-dropped", "It keeps the shape that it has now, without its morph targets.")
    kept, labels = find_meshes(body, "keep", recipe.keep), mesh_labels(body)
    body = drop_strays(hide_meshes(body, recipe.hide, notes), kept, notes)
    body = keep_one_figure(drop_invisible(body, kept, notes), kept, notes)
    body = keep_one_prop(body, kept, None, notes) if can_move(body) else body
    # Nodes are about to be renumbered, and `keep` must still find them.
    nodes = tuple(replace(node, name=labels.get(index, node.name)) for index, node in enumerate(body.nodes))
    return bake_each_mesh(replace(body, nodes=nodes))


def _as_it_looks(model: Model) -> Model:
    """A rig that is past repair is ignored, which leaves the mesh as it was modelled."""
    with suppress(InputError):
        return repair_rig(mend_skins(model, Notes()), Notes())
    return replace(model, nodes=tuple(replace(node, skin=None) for node in model.nodes))
