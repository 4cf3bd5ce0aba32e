"""Files from the browser. An upload's names and sizes are checked as a whole, before any byte is taken."""

import os
import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import Field

from pipeline.gltf.limits import (
    MAX_ARCHIVE_ENTRIES,
    MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES,
    require_count,
    require_size,
)
from pipeline.project.reading import Table
from pipeline.rig.clip_names import is_about_clips
from pipeline.sources.find import MODEL_SUFFIXES
from pipeline.support.errors import InputError
from pipeline.support.files import files_under

_UPLOADS = "uploads"
_TAKEN = (*MODEL_SUFFIXES, ".zip")
_UNSAFE = re.compile(r"[\x00-\x1f\\\ud800-\udfff]|^\.*$")
# There a colon names a drive or a stream, a last dot or space is dropped, and some names are devices.
_UNSAFE_ON_WINDOWS = re.compile(r'[:*?"<>|]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
_LONGEST_NAME, _LONGEST_PATH = 255, 1000


class Announced(Table):
    path: str
    size: Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Expected:
    target: Path
    size: int


def begin_upload(work: Path, files: Sequence[Announced]) -> tuple[int, list[Expected]]:
    """Its number, and where each file is to go."""
    if not files:
        raise InputError("The folder", "it holds no file.", "Drop the character's model, or its folder.")
    paths, subject = [_checked(file.path) for file in files], files[0].path.split("/")[0]
    require_count(subject, "files", len(files), MAX_ARCHIVE_ENTRIES, "Drop only one character's files.")
    for file in files:
        require_size(file.path, "the file takes", file.size, MAX_FILE_BYTES)
    earlier = sum(file.stat().st_size for file in files_under(work / _UPLOADS))
    require_size(subject, "its files take", earlier + sum(file.size for file in files), MAX_UNPACKED_BYTES)
    if len(set(paths)) < len(paths) or {parent for path in paths for parent in path.parents} & set(paths):
        raise InputError(subject, "two of its files have one name.", "Drop the folder that holds them.")
    number = next(number for number in count() if not (work / _UPLOADS / str(number)).exists())
    folder = work / _UPLOADS / str(number) / _shared_title(paths)
    folder.mkdir(parents=True)
    return number, [Expected(folder / path, file.size) for path, file in zip(paths, files, strict=True)]


async def receive(expected: Expected, chunks: AsyncIterator[bytes]) -> None:
    """A file that is not of its announced size is not kept."""
    target, left = expected.target, expected.size
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with target.open("wb") as file:
            async for chunk in chunks:
                if (left := left - len(chunk)) < 0:
                    break
                file.write(chunk)
        if left:
            raise InputError(target.name, "its size changed while it was being sent.", "Drop it again.")
    except BaseException:
        target.unlink(missing_ok=True)
        raise


def uploaded_paths(work: Path, number: int) -> list[Path]:
    """As they would be named to ingest: the models, archives and folders, but no texture beside them."""
    paths = sorted((work / _UPLOADS / str(number)).glob("*/*"))
    if not paths:
        raise InputError("This work", "its files are missing.", "Drop them again.")
    models = [path for path in paths if path.suffix.lower() in _TAKEN and path.is_file()]
    folders = [path for path in paths if path.is_dir()]
    holding = [each for each in folders if any(file.suffix.lower() in _TAKEN for file in files_under(each))]
    return sorted(models + holding) or (paths if len(paths) == 1 else [paths[0].parent])


def as_dropped(text: str) -> str:
    """A message, with each uploaded file called as the artist knows it."""
    return re.sub(rf"^.*[/\\]{_UPLOADS}[/\\]\d+[/\\](?:[^/\\]+[/\\])?", "", text)


def _checked(path: str) -> PurePosixPath:
    parts = path.split("/")
    patterns = [_UNSAFE, _UNSAFE_ON_WINDOWS] if os.name == "nt" else [_UNSAFE]
    if (
        len(path) > _LONGEST_PATH
        or any(pattern.search(part) for part in parts for pattern in patterns)
        or any(len(part.encode()) > _LONGEST_NAME for part in parts)
    ):
        raise InputError(
            ascii(path[:80]), "no file here can have that name.", "Rename it, and drop it again."
        )
    return PurePosixPath(path)


def _shared_title(paths: Sequence[PurePosixPath]) -> str:
    """Ingest names several files after their folder, which a browser does not tell."""
    stems = [path.stem for path in paths if path.suffix.lower() in _TAKEN]
    words = [re.findall(r"[^\W_]+", stem) for stem in stems]
    shared = [column[0] for column in zip(*words, strict=False) if len(set(column)) == 1]
    telling = ([word for word in each if not is_about_clips(word)] for each in (shared, *words))
    return "-".join(next(filter(None, telling), ["monster"]))[:60]
