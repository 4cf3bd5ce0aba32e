"""Checks that the files make a character, and mends what exporters commonly leave wrong."""

from collections.abc import Sequence

from pipeline.errors import InputError
from pipeline.findings import Caution
from pipeline.gltf.model import Model
from pipeline.stages.drop_strays import drop_strays
from pipeline.stages.mend_skins import mend_skins
from pipeline.stages.repair_rig import repair_rig

_GET_IT_RIGGED = (
    "Rig it first, with Tripo's Auto Rig, Mixamo or Blender, and export it with its skeleton. "
    "Clips are optional."
)


def validate(models: Sequence[Model]) -> tuple[list[Model], list[Caution]]:
    """Returns the files that have a rig or a clip: a download often holds the unrigged model as well."""
    usable, warnings = [], []
    for source in models:
        model = source
        for mend in (mend_skins, repair_rig, drop_strays):
            model, said = mend(model)
            warnings += said
        if _is_rigged(model) or _is_animated(model):
            usable.append(model)
        else:
            warnings.append(Caution(f"{model.name} has no rig and no animation, so it was left out."))
    if not usable:
        raise _refusal(models)
    return usable, list(dict.fromkeys(warnings))


def _is_rigged(model: Model) -> bool:
    return any(node.skin is not None for node in model.nodes)


def _is_animated(model: Model) -> bool:
    return any(len(track.times) > 1 for clip in model.clips for track in clip.tracks)


def _refusal(models: Sequence[Model]) -> InputError:
    subject = ", ".join(model.name for model in models)
    if not any(model.meshes for model in models):
        return InputError(
            subject, "it has no mesh and no animation.", "Export the character's mesh with its rig."
        )
    return InputError(subject, "it has no rig and no animation, so nothing can move it.", _GET_IT_RIGGED)
