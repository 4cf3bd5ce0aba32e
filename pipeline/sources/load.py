"""Reading the models that a character's folder keeps."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.gltf.model import Model
from pipeline.gltf.read import read_glb
from pipeline.gltf.uris import SideFiles, read_file
from pipeline.sources.conversions import conversion_of, convert, needs_blender, state_of
from pipeline.sources.find import find_models, is_bare
from pipeline.sources.keep import SOURCE, labels, require_sources
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes


def load_models(folder: Path, files: Sequence[str], notes: Notes) -> list[Model]:
    require_sources(folder, files)
    return [_load(folder, file, label, notes) for file, label in zip(files, labels(files), strict=True)]


def load_given(path: Path, notes: Notes) -> list[Model]:
    """The models in a file, folder or archive, read where they lie."""
    with TemporaryDirectory() as scratch:
        (given,) = find_models([path], Path(scratch))
        return [
            _converted(model, model.name, notes)
            if needs_blender(model)
            else _read(model, model.name, given.root, notes)
            for model in given.models
        ]


def _load(folder: Path, file: str, label: str, notes: Notes) -> Model:
    path = folder / SOURCE / file
    if not needs_blender(path):
        return _read(path, label, folder / SOURCE, notes)
    from pipeline import blender

    state = state_of(path, folder)
    if state == "current" or (state == "unknown" and not blender.available()):
        return read_glb(read_file(conversion_of(path, folder)), label)
    if not blender.available():
        remedy = "Run `monster-block ingest --id ID` for it where the blender extra is installed."
        raise InputError(label, "it or its textures have changed since Blender converted it.", remedy)
    return _converted(path, label, notes)


def _read(path: Path, label: str, boundary: Path, notes: Notes) -> Model:
    if is_bare(path):
        from pipeline.sources.bare_formats import read_bare

        return read_bare(path, label, boundary, notes)
    return read_glb(read_file(path), label, SideFiles(path.parent, boundary))


def _converted(path: Path, label: str, notes: Notes) -> Model:
    with TemporaryDirectory() as scratch:
        convert(path, Path(scratch), notes)
        return read_glb(read_file(conversion_of(path, Path(scratch))), label)
