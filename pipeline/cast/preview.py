"""A character's portrait: rendered by Blender, or drawn here where Blender is not installed."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline import blender
from pipeline.gltf.model import Model
from pipeline.gltf.rasterise import rasterise
from pipeline.gltf.write import write_glb
from pipeline.stages.bake_static_mesh import bake_static_mesh
from pipeline.support.findings import Notes

_STAND_IN = (
    "The preview is a plain stand-in, as Blender is not installed. For a rendered one, "
    "install monster-block[blender] on Python 3.11 and run ingest again with --id alone."
)


def make_preview(model: Model, target: Path, palette: Mapping[str, Mapping[str, str]], notes: Notes) -> None:
    if not blender.available():
        rasterise(bake_static_mesh(model), blender.PREVIEW_PIXELS).save(target, optimize=True)
        notes.warn("plain-preview", _STAND_IN)
        return
    with TemporaryDirectory() as scratch:
        # Blender cannot read meshopt.
        plain = Path(scratch, "character.glb")
        # Another clip's pose would linger on the bones that idle leaves alone.
        idling = replace(model, clips=model.clips[:1])
        plain.write_bytes(write_glb(idling))
        blender.render_preview(plain, target, palette)
