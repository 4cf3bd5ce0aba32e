"""A character's portrait: rendered by Blender, or drawn here where Blender is not installed."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline import blender
from pipeline.findings import Caution
from pipeline.gltf.read import read_model
from pipeline.gltf.write import write_glb
from pipeline.stages.freeze import freeze
from pipeline.stages.sketch import sketch

_STAND_IN = (
    "The preview is a plain stand-in, as Blender is not installed. For a rendered one, "
    "install monster-block[blender] on Python 3.11 and run ingest again with --id alone."
)


def make_preview(shipped: Path, target: Path, palette: Mapping[str, Mapping[str, str]]) -> list[Caution]:
    model = read_model(shipped)
    if not blender.available():
        sketch(freeze(model), blender.PREVIEW_PIXELS).save(target, optimize=True)
        return [Caution(_STAND_IN)]
    with TemporaryDirectory() as scratch:
        # Blender cannot read meshopt.
        plain = Path(scratch, "character.glb")
        # Another clip's pose would linger on the bones that idle leaves alone.
        idling = replace(model, clips=tuple(clip for clip in model.clips if clip.name == "idle"))
        plain.write_bytes(write_glb(idling))
        blender.render_preview(plain, target, palette)
    return []
