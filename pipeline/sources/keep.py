"""A character's own copy of the artist's files: unaltered under source/, with Blender's GLBs under
converted/.
"""

import filecmp
import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pipeline.cache import digest
from pipeline.errors import InputError
from pipeline.findings import Caution
from pipeline.gltf.container import refuse_impostor
from pipeline.gltf.limits import MAX_FILE_BYTES, require_size
from pipeline.gltf.uris import SideFiles, read_file
from pipeline.sources.find import BLENDER_SUFFIXES, find_models

SOURCE = "source"
CONVERTED = "converted"


def keep_sources(paths: Sequence[Path], folder: Path) -> tuple[list[str], list[Caution]]:
    """Copies the models and their side files into a character's folder; returns the models' places
    under source/.
    """
    kept: list[str] = []
    warnings: list[Caution] = []
    with TemporaryDirectory(dir=folder, prefix=".unpacked-") as scratch:
        for delivery in find_models(paths, Path(scratch)):
            for model in delivery.models:
                needed, said = _needed_files(model, delivery.root, folder)
                home = _copy([model, *needed, *delivery.notices], delivery.root, folder / SOURCE)
                kept.append((home / model.relative_to(delivery.root)).relative_to(folder / SOURCE).as_posix())
                warnings += said
    return list(dict.fromkeys(kept)), warnings


def require_sources(folder: Path, files: Sequence[str]) -> None:
    for file in files:
        if not (folder / SOURCE / file).is_file():
            remedy = "Put it back, or take it out of `files` in character.toml."
            raise InputError(f"{SOURCE}/{file}", "the file is missing.", remedy)


def readable_path(folder: Path, file: str) -> Path:
    """The file itself if it is glTF; else where its conversion is, or would be."""
    source = folder / SOURCE / file
    return _conversion(source, folder) if _needs_blender(source) else source


def refresh_conversions(folder: Path, files: Sequence[str]) -> list[Caution]:
    """Converts what has changed under source/, and deletes the conversions that nothing needs."""
    require_sources(folder, files)
    current = {readable_path(folder, file): folder / SOURCE / file for file in files}
    warnings = []
    for target, source in current.items():
        if not target.exists():
            warnings += _needed_files(source, folder / SOURCE, folder)[1]
    for stale in set((folder / CONVERTED).glob("*.glb")) - set(current):
        stale.unlink()
    return warnings


def labels(files: Sequence[str]) -> list[str]:
    """What messages and clip flags call each file: its name, or its path where names repeat."""
    names = [PurePosixPath(file).name for file in files]
    return [name if names.count(name) == 1 else file for name, file in zip(names, files, strict=True)]


def _needs_blender(model: Path) -> bool:
    return model.suffix.lower() in BLENDER_SUFFIXES


def _conversion(model: Path, folder: Path) -> Path:
    """Named by the source's content, so that a changed file is never paired with an old conversion."""
    return folder / CONVERTED / f"{digest([model])[:16]}.glb"


def _needed_files(model: Path, root: Path, folder: Path) -> tuple[Sequence[Path], list[Caution]]:
    if not _needs_blender(model):
        return SideFiles(model.parent, root).named_by(read_file(model), model.name), []
    from pipeline import blender

    require_size(model.name, "the file takes", model.stat().st_size, MAX_FILE_BYTES)
    with model.open("rb") as file:
        refuse_impostor(file.read(256), model.name)
    conversion = blender.convert(model, _conversion(model, folder))
    real_folder = model.parent.resolve()
    side_files = [model.parent / path.resolve().relative_to(real_folder) for path in conversion.side_files]
    return side_files, [Caution(text) for text in conversion.warnings]


def _copy(files: Sequence[Path], root: Path, source_folder: Path) -> Path:
    """Copies files as they lie under `root`; into a numbered folder if a name is taken.

    Returns root's new place.
    """

    def is_free(home: Path) -> bool:
        targets = ((file, home / file.relative_to(root)) for file in files)
        return all(
            not target.exists() or filecmp.cmp(file, target, shallow=False) for file, target in targets
        )

    home = next(filter(is_free, (source_folder / (str(number) if number > 1 else "") for number in count(1))))
    for file in files:
        target = home / file.relative_to(root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    return home
