"""Finding the models among the paths that were given."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from pipeline.gltf.limits import MAX_MODEL_FILES, MAX_UNPACKED_BYTES, require_count, require_size
from pipeline.support.errors import InputError

GLTF_SUFFIXES = (".glb", ".gltf", ".vrm")
BLENDER_SUFFIXES = (".fbx", ".blend")
BARE_SUFFIXES = (".obj", ".ply", ".stl")
MODEL_SUFFIXES = (*GLTF_SUFFIXES, *BLENDER_SUFFIXES, *BARE_SUFFIXES)
"""In order of preference, where a download holds one model in several formats."""
_OTHER_MODELS = (
    ".dae",
    ".usd",
    ".usda",
    ".usdc",
    ".usdz",
    ".abc",
    ".max",
    ".ma",
    ".mb",
    ".c4d",
    ".pmx",
    ".3mf",
    ".3ds",
)
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".unitypackage")
_FORMATS = (
    "Bring a .glb, .gltf, .vrm, .fbx, .blend, .obj, .ply or .stl file, or a folder or .zip that holds one."
)
_NOTICES = ("licen", "copying", "credit", "attribution")


@dataclass(frozen=True)
class InputFiles:
    root: Path
    """The folder that nothing of it may leave."""
    models: tuple[Path, ...]
    notices: tuple[Path, ...] = ()
    """Licences and credits, which stay with the model."""


def is_bare(model: Path) -> bool:
    return model.suffix.lower() in BARE_SUFFIXES


def find_models(paths: Sequence[Path], scratch: Path) -> list[InputFiles]:
    """Archives are unpacked under `scratch`."""
    unique = dict.fromkeys(Path(os.path.normpath(path.absolute())) for path in paths)
    inputs = [_input_files(path, scratch) for path in unique]
    models = [model for given in inputs for model in given.models]
    require_count(paths[0], "model files", len(models), MAX_MODEL_FILES, "Name only one character's files.")
    if len(models) > 1:
        require_size(
            paths[0], "its models take", sum(path.stat().st_size for path in models), MAX_UNPACKED_BYTES
        )
    return inputs


def _input_files(path: Path, scratch: Path) -> InputFiles:
    suffix = path.suffix.lower()
    if path.is_dir():
        return _search(path, path, scratch)
    if not path.is_file():
        cause = "it is not a regular file." if path.exists() else "there is no such file or folder."
        raise InputError(path, cause, "Check the path, and put it in quotes if it has spaces.")
    if suffix == ".zip":
        return _search(_unpacked(path, scratch), path, scratch)
    if suffix in _OTHER_MODELS or suffix in _OTHER_ARCHIVES:
        raise InputError(path.name, f"{suffix} files cannot be read.", _FORMATS)
    return InputFiles(path.parent, (path,))


def _search(folder: Path, subject: Path, scratch: Path, *, nested: bool = False) -> InputFiles:
    files = _visible_files(folder)
    by_format = [path for suffix in MODEL_SUFFIXES for path in files if path.suffix.lower() == suffix]
    best_format = {path.stem.casefold(): path.suffix.lower() for path in reversed(by_format)}
    models = [path for path in by_format if path.suffix.lower() == best_format[path.stem.casefold()]]
    # Beside a richer format, these are the same model again, for printing.
    models = [path for path in models if not is_bare(path)] or models
    for model in models:
        if not model.resolve().is_relative_to(folder.resolve()):
            raise InputError(model, "it is a link to outside its folder.", "Name the file itself instead.")
    archives = [path for path in files if path.suffix.lower() == ".zip"]
    if not models and len(archives) == 1 and not nested:
        # Model sites wrap the artist's own archive in theirs.
        return _search(_unpacked(archives[0], scratch), subject, scratch, nested=True)
    if not models:
        raise InputError(subject, "it holds no model that can be read.", _FORMATS)
    notices = [path for path in files if path.name.lower().startswith(_NOTICES) and not path.is_symlink()]
    return InputFiles(folder, tuple(models), tuple(notices))


def _visible_files(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted((path for path in found if path.is_file()), key=Path.as_posix)


def _unpacked(archive: Path, scratch: Path) -> Path:
    from pipeline.sources.archive import unpack

    folder = Path(mkdtemp(dir=scratch))
    unpack(archive, folder)
    return folder
