"""A character's own, unaltered copy of the artist's files, under source/."""

import filecmp
import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pipeline.gltf.uris import SideFiles, read_file
from pipeline.sources.bare_side_files import find_looks
from pipeline.sources.conversions import convert, delete_unneeded, needs_blender, state_of
from pipeline.sources.find import find_models, is_bare
from pipeline.support.errors import InputError
from pipeline.support.findings import Finding, Notes
from pipeline.support.text import decoded_name

SOURCE = "source"


def keep_sources(paths: Sequence[Path], folder: Path, notes: Notes) -> list[str]:
    """Copies the models and their side files into a character's folder; returns the models' places
    under source/.
    """
    kept: list[str] = []
    with TemporaryDirectory(dir=folder, prefix=".unpacked-") as scratch:
        for given in find_models(paths, Path(scratch)):
            for model in given.models:
                needed = _needed_files(model, given.root, folder, notes)
                copy = _copy([model, *needed, *given.notices], given.root, folder / SOURCE)[0]
                kept.append(copy.relative_to(folder / SOURCE).as_posix())
    return list(dict.fromkeys(kept))


def require_sources(folder: Path, files: Sequence[str]) -> None:
    for file in files:
        if not (folder / SOURCE / file).is_file():
            remedy = "Put it back, or take it out of `files` in character.toml."
            raise InputError(f"{SOURCE}/{file}", "the file is missing.", remedy)


def refresh_conversions(folder: Path, files: Sequence[str], notes: Notes) -> None:
    """Converts what has changed under source/, if Blender is there to do it."""
    from pipeline import blender

    require_sources(folder, files)
    models = [folder / SOURCE / file for file in files]
    for model in filter(needs_blender, models):
        state = state_of(model, folder)
        if state == "outdated" or (state == "unknown" and blender.available()):
            convert(model, folder, notes)
    delete_unneeded(models, folder)


def doubtful_conversions(folder: Path, files: Sequence[str]) -> tuple[Finding, ...]:
    """Warnings for the conversions that must be used though they may be out of date."""
    from pipeline import blender

    models = [model for file in files if needs_blender(model := folder / SOURCE / file) and model.is_file()]
    return tuple(
        Finding(
            "conversion-doubtful",
            f"An edit to the textures beside {model.name} cannot take effect without Blender. "
            "Run ingest again with --id alone, where the blender extra is installed.",
        )
        for model in models
        if not blender.available() and state_of(model, folder) == "unknown"
    )


def labels(files: Sequence[str]) -> list[str]:
    """What messages and clip flags call each file: its name, or its path where names repeat."""
    names = [PurePosixPath(file).name for file in files]
    return [name if names.count(name) == 1 else file for name, file in zip(names, files, strict=True)]


def _needed_files(model: Path, root: Path, folder: Path, notes: Notes) -> Sequence[Path]:
    if needs_blender(model):
        return convert(model, folder, notes)
    if is_bare(model):
        return find_looks(model, read_file(model), root).files
    return SideFiles(model.parent, root).named_by(read_file(model), model.name)


def _copy(files: Sequence[Path], root: Path, source_folder: Path) -> list[Path]:
    """Copies files as they lie under `root`; into a numbered folder if a name is taken."""
    names = [Path(*map(decoded_name, file.relative_to(root).parts)) for file in files]

    def is_free(home: Path) -> bool:
        return all(
            not (home / name).exists() or filecmp.cmp(file, home / name, shallow=False)
            for file, name in zip(files, names, strict=True)
        )

    home = next(filter(is_free, (source_folder / (str(number) if number > 1 else "") for number in count(1))))
    for file, name in zip(files, names, strict=True):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, home / name)
    return [home / name for name in names]
