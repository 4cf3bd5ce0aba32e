"""Results kept by what they were made from: inputs, options, the code that made them and its tools."""

import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from pipeline.support.code import all_modules, code_hashes
from pipeline.support.errors import InputError
from pipeline.support.files import files_under, paths_under
from pipeline.support.resources import GAME_JS, PACKAGE
from pipeline.support.scratch import scratch_folder
from pipeline.support.text import decoded_name

_LIBRARIES = (
    "brotli",
    "contourpy",
    "fonttools",
    "jinja2",
    "numpy",
    "pillow",
    "pyvips",
    "scipy",
    "shapely",
    "trimesh",
)
_CONTENTS = ".contents.json"
_MOST_ENTRIES, _MOST_BYTES = 500, 300_000_000
"""Of each stage. Entries used within the hour stay anyway, as another process may be reading them."""
_RECENT_SECONDS = 3600
_TRIES = 3


def digest(parts: Iterable[object]) -> str:
    """A file counts by name and content, a folder by all its files, bytes as they are, the rest as JSON."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path) and part.is_file():
            content = os.fsencode(decoded_name(part.name)) + bytes.fromhex(sha256_of(part))
        elif isinstance(part, Path):
            content = json.dumps(file_hashes(part)).encode()
        elif isinstance(part, bytes):
            content = part
        else:
            content = json.dumps(part, sort_keys=True, default=repr).encode()
        total.update(hashlib.sha256(content).digest())
    return total.hexdigest()


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Cache:
    def __init__(self, folder: Path, code: Sequence[str] = ()) -> None:
        """`code` names the modules whose functions make its entries. Without it, all the pipeline counts."""
        self.folder, self._code = folder, tuple(code)

    def made_by(self, *code: str) -> "Cache":
        return Cache(self.folder, code)

    def entry(self, stage: str, key_parts: Sequence[object], make: Callable[[Path], object]) -> Path:
        """The folder for this key, which `make` fills unless an earlier run has. See `digest` for keys.

        `make` must itself read the paths of the key: it is called again if one is written to meanwhile.
        """
        for _ in range(_TRIES):
            before = _write_times(key_parts)
            entry = self.folder / stage / digest([_toolchain(), _code_digest(self._code), *key_parts])[:24]
            if _is_whole(entry):
                entry.touch()
                return entry
            with scratch_folder(self.folder) as scratch:
                (draft := scratch / "new").mkdir()
                make(draft)
                if not (edited := before ^ _write_times(key_parts)):
                    _publish(draft, entry, scratch)
                    _prune(entry.parent, scratch)
                    return entry
        remedy = "Let whatever writes to it finish, then run the command again."
        raise InputError(max(edited)[0], "it keeps changing while it is being read.", remedy)

    def content(self, stage: str, key_parts: Sequence[object], make: Callable[[], bytes]) -> bytes:
        """An entry that is one file."""
        entry = self.entry(stage, key_parts, lambda folder: (folder / "content").write_bytes(make()))
        return (entry / "content").read_bytes()


def file_hashes(folder: Path) -> dict[str, str]:
    return {file.relative_to(folder).as_posix(): sha256_of(file) for file in files_under(folder)}


def _write_times(key_parts: Sequence[object]) -> set[tuple[Path, int, int, int]]:
    """Unlike the content, these also show an edit that was undone."""
    found = set()
    for top in (part for part in key_parts if isinstance(part, Path)):
        for path in (top, *paths_under(top)):
            with suppress(OSError):
                status = path.stat()
                found.add((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return found


def _is_whole(entry: Path) -> bool:
    try:
        listed = json.loads((entry / _CONTENTS).read_bytes())
        found = file_hashes(entry)
    except (OSError, ValueError):
        return False
    del found[_CONTENTS]
    return bool(listed == found)


def _publish(draft: Path, entry: Path, scratch: Path) -> None:
    (draft / _CONTENTS).write_bytes(json.dumps(file_hashes(draft)).encode())
    entry.parent.mkdir(parents=True, exist_ok=True)
    if not _is_whole(entry):
        with suppress(FileNotFoundError):
            entry.rename(scratch / "damaged")
    try:
        draft.rename(entry)
    except OSError:
        made_by_another_process = _is_whole(entry)
        if not made_by_another_process:
            raise


def _prune(stage: Path, scratch: Path) -> None:
    # Another process may be at work here, and then it prunes after it.
    with suppress(FileNotFoundError):
        last_used = {entry: entry.stat().st_mtime for entry in stage.iterdir()}
        size = 0
        for rank, entry in enumerate(sorted(last_used, key=last_used.__getitem__, reverse=True)):
            size += sum(file.stat().st_size for file in files_under(entry))
            is_surplus = rank >= _MOST_ENTRIES or size > _MOST_BYTES
            if is_surplus and time.time() - last_used[entry] > _RECENT_SECONDS:
                entry.rename(scratch / entry.name)


@cache
def _code_digest(modules: tuple[str, ...]) -> str:
    return digest([code_hashes(modules or all_modules())])


@cache
def _toolchain() -> str:
    tools = sorted([*PACKAGE.glob("rig/*.glb"), *(GAME_JS / "tools").glob("*.mjs")])
    node = shutil.which("node")
    node_build = Path(node).stat().st_size if node else None
    return digest([*tools, GAME_JS / "package-lock.json", sys.version, _library_versions(), node_build])


def _library_versions() -> list[str]:
    # The folders' names hold the versions; importlib.metadata would slow every start.
    installed = (path.name.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    return sorted({name for name in installed if name.startswith(_LIBRARIES)})
