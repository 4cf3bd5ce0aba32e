"""Reading the models that a character's folder keeps."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.gltf.model import Model
from pipeline.gltf.read import read_glb
from pipeline.gltf.uris import SideFiles, read_file
from pipeline.sources.conversions import conversion_of, convert, needs_blender, state_of
from pipeline.sources.keep import SOURCE, labels, require_sources
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes


def load_models(folder: Path, files: Sequence[str], notes: Notes) -> list[Model]:
    require_sources(folder, files)
    return [_load(folder, file, label, notes) for file, label in zip(files, labels(files), strict=True)]


def _load(folder: Path, file: str, label: str, notes: Notes) -> Model:
    path = folder / SOURCE / file
    if not needs_blender(path):
        return read_glb(read_file(path), label, SideFiles(path.parent, folder / SOURCE))
    from pipeline import blender

    state = state_of(path, folder)
    if state == "current" or (state == "unknown" and not blender.available()):
        return read_glb(read_file(conversion_of(path, folder)), label)
    if not blender.available():
        remedy = "Run `monster-block ingest --id ID` for it where the blender extra is installed."
        raise InputError(label, "it or its textures have changed since Blender converted it.", remedy)
    with TemporaryDirectory() as scratch:
        convert(path, Path(scratch), notes)
        return read_glb(read_file(conversion_of(path, Path(scratch))), label)
