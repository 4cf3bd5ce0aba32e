"""The steps of a full ingest that any game wants: outside checks of the shipped file, and its preview."""

from collections.abc import Callable
from dataclasses import replace

from pipeline.cast.attempt import Attempt
from pipeline.cast.character import PREVIEW
from pipeline.cast.contract import contract_faults
from pipeline.cast.mesh_health import describe_mesh, mesh_health
from pipeline.cast.preview import make_preview
from pipeline.cast.profile import Details
from pipeline.gltf.read import read_model
from pipeline.support.errors import ToolError
from pipeline.support.findings import Notes


def review(tried: Attempt[Details], progress: Callable[[str], None]) -> Attempt[Details]:
    character, notes = replace(tried.character, preview=tried.draft / PREVIEW), Notes()
    roles = [choice.role for choice in character.baked.choices]
    if faults := contract_faults(character.model.read_bytes(), roles):
        remedy = "Import it into Blender and export it again as .glb, which mends most faults."
        raise ToolError(
            character.id, f"what was made of it breaks the contract: {'; '.join(faults)}.", remedy
        )
    shipped = read_model(character.model)
    notes.decide("mesh", describe_mesh(mesh_health(shipped)))
    progress("Rendering the preview")
    make_preview(shipped, tried.draft / PREVIEW)
    return replace(tried, character=character.noting(decisions=notes.decisions))
