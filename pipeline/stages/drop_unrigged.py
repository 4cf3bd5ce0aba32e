"""Leaves out the files that nothing can move: a download often holds the unrigged model as well."""

from collections.abc import Sequence

from pipeline.gltf.model import Model
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes


def drop_unrigged(models: Sequence[Model], notes: Notes) -> list[Model]:
    usable = []
    for model in models:
        if can_move(model):
            usable.append(model)
        else:
            notes.warn("unrigged-file", f"{model.name} has no rig and no animation, so it was left out.")
    if not usable:
        subject = ", ".join(model.name for model in models)
        raise InputError(subject, "it has no mesh and no animation.", "Export the character's mesh.")
    return usable


def can_move(model: Model) -> bool:
    return _is_rigged(model) or _is_animated(model)


def _is_rigged(model: Model) -> bool:
    return any(node.skin is not None for node in model.nodes)


def _is_animated(model: Model) -> bool:
    return any(len(track.times) > 1 for clip in model.clips for track in clip.tracks)
