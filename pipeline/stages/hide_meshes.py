"""Leaves out the meshes that the artist named."""

from collections.abc import Sequence

from pipeline.gltf.model import Model
from pipeline.rig.meshes import find_meshes, mesh_labels, without_meshes
from pipeline.rig.names import listed
from pipeline.support.findings import SETTING, ChoiceError, Finding, Notes


def hide_meshes(model: Model, names: Sequence[str] | None, notes: Notes) -> Model:
    hidden, labels = find_meshes(model, "hide", names), mesh_labels(model)
    if not hidden:
        return model
    shown = listed([labels[node] for node in sorted(hidden)], 100)
    if hidden == set(labels):
        advice = f"Give {SETTING} fewer of them."
        raise ChoiceError(
            model.name, Finding("all-hidden", f"hiding {shown} leaves no mesh.", "hide", advice=advice)
        )
    notes.decide("hidden", f"Left out, as asked: {shown}.")
    return without_meshes(model, hidden)
