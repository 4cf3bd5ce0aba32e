"""Leaves out the meshes that the artist named."""

from collections.abc import Sequence
from dataclasses import replace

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
    return _without_spare_namesakes(without_meshes(model, hidden))


def _without_spare_namesakes(model: Model) -> Model:
    """The bones of a hidden figure must not be taken for those of the one that ships."""
    used = {joint for node in model.nodes if node.skin is not None for joint in model.skins[node.skin].joints}
    spare = {joint for skin in model.skins for joint in skin.joints} - used
    names = {model.nodes[joint].name for joint in used}
    nodes = (
        replace(node, name="") if index in spare and node.name in names else node
        for index, node in enumerate(model.nodes)
    )
    return replace(model, nodes=tuple(nodes))
