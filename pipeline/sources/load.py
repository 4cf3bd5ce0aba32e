"""Reading the models that a character's folder keeps."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.errors import InputError
from pipeline.gltf.model import Model
from pipeline.gltf.read import read_glb
from pipeline.gltf.uris import SideFiles, read_file
from pipeline.sources.keep import SOURCE, labels, readable_path, require_sources


def load_models(folder: Path, files: Sequence[str]) -> list[Model]:
    require_sources(folder, files)
    return [_load(folder, file, label) for file, label in zip(files, labels(files), strict=True)]


def _load(folder: Path, file: str, label: str) -> Model:
    path = readable_path(folder, file)
    if path.exists():
        return read_glb(read_file(path), label, SideFiles(path.parent, folder / SOURCE))
    from pipeline import blender

    if not blender.available():
        remedy = f"Run `monster-block ingest --id {folder.name}` where the blender extra is installed."
        raise InputError(label, "it has changed since Blender converted it.", remedy)
    with TemporaryDirectory() as scratch:
        blender.convert(folder / SOURCE / file, Path(scratch, path.name))
        return read_glb(read_file(Path(scratch, path.name)), label)
