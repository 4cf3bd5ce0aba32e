"""Giving a species its art, in the project's own folder."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.cast.bake_result import BakeResult
from pipeline.cast.options import IngestOptions, check_choices, require_safe_id
from pipeline.games.bestia.art.folder import RECORD, SPECIES, STORED, SpeciesFolder, layers
from pipeline.games.bestia.art.gather import dropped_copy
from pipeline.games.bestia.art.make import make_art
from pipeline.project import Project
from pipeline.support.errors import InputError, changing_nothing
from pipeline.support.files import copy_folder, replacing_folder, unused
from pipeline.support.scratch import scratch_folder


@dataclass(frozen=True)
class StoredArt:
    folder: Path
    baked: BakeResult[bool]
    earlier: Path | None
    """Where the files that it replaced are kept."""


def store_art(
    project: Project,
    species_id: str,
    options: IngestOptions,
    progress: Callable[[str], None] = lambda _: None,
) -> StoredArt:
    """With no files in `options`, from those that were dropped in its folder. They are left as they are."""
    folder = SpeciesFolder(project.root / SPECIES / species_id)
    with changing_nothing(), ExitStack() as stack:
        require_safe_id(species_id)
        check_choices(options)
        _require_free(project, folder, options)
        if not options.files or [file.resolve() for file in options.files] == [folder.path.resolve()]:
            if not folder.dropped_digest():
                remedy = f"Name its file, or put it in {folder.path.relative_to(project.root)}."
                raise InputError(species_id, "no model was given for it.", remedy)
            options = replace(options, files=(stack.enter_context(dropped_copy(project, folder)),))
        made = stack.enter_context(scratch_folder(project.cache_dir))
        baked = make_art(project, species_id, options, made, progress)
        with project.lock(progress):
            _require_free(project, folder, options)
            earlier = _keep_earlier(project, folder.path)
            _put_in_place(made, folder.path)
    return StoredArt(folder.path, baked, earlier)


def _require_free(project: Project, folder: SpeciesFolder, options: IngestOptions) -> None:
    if folder.path.exists() and not folder.path.is_dir():
        raise InputError(
            folder.path, "it is a file, where the species' folder would go.", "Move it elsewhere."
        )
    places = (layer / folder.path.name / name for layer in layers(project, SPECIES) for name in STORED)
    if not options.replace and any(place.exists() for place in places):
        remedy = "Add --replace to put this model in its place, or choose another --id."
        raise InputError(folder.path.name, "this species already has its art.", remedy)


def _keep_earlier(project: Project, home: Path) -> Path | None:
    if not (files := [home / name for name in STORED if (home / name).is_file()]):
        return None
    (kept := unused(project.cache_dir / "replaced-species" / home.name)).mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, kept / file.name)
    return kept


def _put_in_place(made: Path, home: Path) -> None:
    with replacing_folder(home.resolve()) as draft:
        if home.is_dir():
            copy_folder(home, draft, keep_links=True)
        for name in STORED:
            (draft / name).unlink(missing_ok=True)
            shutil.copyfile(made / name, draft / name)
        folder = SpeciesFolder(draft)
        if (record := folder.record()) and (dropped := folder.dropped_digest()):
            text = record.model_copy(update={"supersedes": dropped}).as_toml()
            (draft / RECORD).write_text(text, encoding="utf-8", newline="\n")
