"""All of Bestia's art: the packaged, then a project's own over it."""

import json
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from pipeline.games.bestia.art.folder import (
    MODEL,
    PICTURE,
    PICTURES,
    SILHOUETTE,
    SPECIES,
    STORED,
    SpeciesFolder,
    layers,
)
from pipeline.project import Project
from pipeline.support.cache import Cache
from pipeline.support.errors import InputError
from pipeline.support.files import files_under
from pipeline.support.findings import ChoiceError
from pipeline.support.scratch import scratch_folder

_PICTURE_SUFFIXES = (".webp", ".png", ".jpg", ".jpeg")
_WARNINGS = "warnings.json"


@dataclass(frozen=True)
class Art:
    pictures: dict[str, Path]
    """By key, such as species/mouse or trades/miner."""
    models: dict[str, Path]
    """By species."""
    warnings: tuple[str, ...]


def gather_art(
    project: Project, species_ids: Collection[str], progress: Callable[[str], None] = lambda _: None
) -> Art:
    """A model that was dropped in a species' folder is baked into the cache. Nothing else is written."""
    packaged = layers(project, PICTURES)[0]
    pictures = {_key(file, packaged): file for file in sorted(packaged.glob("*/*.webp"))}
    models: dict[str, Path] = {}
    warnings, known = [], list(pictures)
    for species_id in species_ids:
        found, cautions = species_files(project, species_id, progress)
        keys = {PICTURE: f"species/{species_id}", SILHOUETTE: f"silhouettes/{species_id}"}
        pictures |= {key: found[name] for name, key in keys.items() if name in found}
        models |= {species_id: found[MODEL]} if MODEL in found else {}
        warnings += cautions
        known += keys.values()
    warnings += _lay_own_pictures(project, pictures, known)
    if bare := [each for each in species_ids if f"species/{each}" not in pictures]:
        warnings.append(f"No picture for {', '.join(bare)}. Give a model with {species_command(bare[0])}.")
    return Art(pictures, models, (*warnings, *_strays(project, species_ids)))


def species_files(
    project: Project, species_id: str, progress: Callable[[str], None]
) -> tuple[dict[str, Path], list[str]]:
    """The stored files that count, by name, and any warnings."""
    found: dict[str, Path] = {}
    warnings = []
    for layer in layers(project, SPECIES):
        folder = SpeciesFolder(source := layer / species_id)
        if folder.has_new_model():
            source = _baked(project, folder, progress)
            warnings += json.loads((source / _WARNINGS).read_bytes())
            if folder.record():
                again = f"monster-block bestia species --id {species_id} --replace"
                warnings.append(
                    f"The files in {_near(project, folder.path)} changed, so its stored art and any flags "
                    f"are passed over. Store it again with `{again}`."
                )
        elif (unread := folder.dropped_files()) and not folder.dropped_digest():
            hint = f"A picture goes in {PICTURES.as_posix()}/species/, named {species_id}.png."
            warnings.append(
                f"{_near(project, unread[0])} is not read: it is no model that ingest takes. {hint}"
            )
        found |= {name: source / name for name in STORED if (source / name).is_file()}
    return found, warnings


@contextmanager
def dropped_copy(project: Project, folder: SpeciesFolder) -> Iterator[Path]:
    """A folder of the dropped files alone, so that the stored model is not taken for one of them."""
    with scratch_folder(project.cache_dir) as scratch:
        for file in folder.dropped_files():
            copy = scratch / folder.path.name / file.relative_to(folder.path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        yield scratch / folder.path.name


def _baked(project: Project, folder: SpeciesFolder, progress: Callable[[str], None]) -> Path:
    species_id = folder.path.name

    def make(entry: Path) -> None:
        from pipeline.cast.options import IngestOptions
        from pipeline.cast.wording import as_flag
        from pipeline.games.bestia.art.make import make_art

        with dropped_copy(project, folder) as copy:
            try:
                baked = make_art(project, species_id, IngestOptions((copy,)), entry, progress)
            except InputError as error:
                remedy = error.remedy
                if isinstance(error, ChoiceError):
                    remedy = (
                        f"{error.finding.remedy(as_flag)} That is a flag of {species_command(species_id)}."
                    )
                cause = f"{Path(error.subject).name}: {error.cause}"
                raise InputError(folder.path, cause, remedy) from None
        texts = [f"{species_id}: {each.text}" for each in baked.warnings if each.code != "clip-supplied"]
        (entry / _WARNINGS).write_text(json.dumps(texts), encoding="utf-8")

    return Cache(project.cache_dir).entry("species", [species_id, folder.path], make)


def _lay_own_pictures(project: Project, pictures: dict[str, Path], keys: Collection[str]) -> list[str]:
    """Puts the project's own over `pictures`, and returns warnings."""
    warnings, taken = [], set()
    for layer in layers(project, PICTURES)[1:]:
        for file in (file for file in files_under(layer) if not file.name.startswith(".")):
            if file.suffix.lower() not in _PICTURE_SUFFIXES:
                warnings.append(f"{_near(project, file)} is not read: a picture is PNG, JPEG or WebP.")
            elif (key := _key(file, layer)) not in keys:
                guess = _guess(key, keys)
                warnings.append(f"{_near(project, file)} is not shown, as no picture has that name.{guess}")
            elif key in taken:
                warnings.append(f"{_near(project, file)} is not shown, as another file there has its name.")
            else:
                taken.add(key)
                pictures[key] = _converted(project, file)
    return warnings


def _converted(project: Project, file: Path) -> Path:
    def make(entry: Path) -> None:
        from pipeline.games.bestia.art.pictures import own_picture

        (entry / PICTURE).write_bytes(own_picture(file))

    return Cache(project.cache_dir).entry("own-pictures", [file], make) / PICTURE


def _strays(project: Project, species_ids: Collection[str]) -> Iterator[str]:
    for path in sorted((project.root / SPECIES).glob("[!.]*")):
        if not path.is_dir():
            yield f"{_near(project, path)} is not read. Put it in a folder that is named by its species' id."
        elif path.name not in species_ids:
            guess = _guess(path.name, species_ids)
            yield f"{_near(project, path)} is not shown, as species.yaml has no species with that id.{guess}"


def _guess(name: str, known: Collection[str]) -> str:
    return "".join(f" Is it {meant}?" for meant in get_close_matches(name.lower(), known, 1))


def _key(file: Path, layer: Path) -> str:
    return file.relative_to(layer).with_suffix("").as_posix()


def _near(project: Project, path: Path) -> str:
    return (path.relative_to(project.root) if path.is_relative_to(project.root) else path).as_posix()


def species_command(species_id: str) -> str:
    return f"`monster-block bestia species FILE --id {species_id}`"
