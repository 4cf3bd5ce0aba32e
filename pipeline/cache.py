"""Results kept by what they were made from: inputs, options, the pipeline's code and its tools."""

import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from pipeline.files import draft_beside
from pipeline.resources import GAME_JS, PACKAGE

_LIBRARIES = ("brotli", "fonttools", "jinja2", "numpy", "pillow", "pyvips", "shapely")
_ENTRIES_KEPT = 16
_RECENT_SECONDS = 3600


def digest(parts: Iterable[object]) -> str:
    """A Path counts by its name and content, bytes as they are, and anything else as JSON."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            with part.open("rb") as file:
                content = os.fsencode(part.name) + hashlib.file_digest(file, "sha256").digest()
        elif isinstance(part, bytes):
            content = part
        else:
            content = json.dumps(part, sort_keys=True, default=repr).encode()
        total.update(hashlib.sha256(content).digest())
    return total.hexdigest()


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def entry(self, stage: str, key_parts: Iterable[object], make: Callable[[Path], object]) -> Path:
        """The folder for this key, which `make` fills unless an earlier run has. See `digest` for keys."""
        entry = self.folder / stage / digest([_toolchain(), *key_parts])[:24]
        if entry.is_dir():
            entry.touch()
            return entry
        draft = draft_beside(entry)
        draft.mkdir(parents=True)
        try:
            make(draft)
            _publish(draft, entry)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        _prune(entry.parent)
        return entry


def _publish(draft: Path, entry: Path) -> None:
    try:
        draft.rename(entry)
    except OSError:
        made_by_another_process = entry.is_dir()
        if not made_by_another_process:
            raise


def _prune(stage: Path) -> None:
    try:
        last_used = {entry: entry.stat().st_mtime for entry in stage.iterdir()}
        for entry in sorted(last_used, key=last_used.__getitem__)[:-_ENTRIES_KEPT]:
            if time.time() - last_used[entry] > _RECENT_SECONDS:
                # Renamed first, so that a half-deleted entry is never taken for a whole one.
                shutil.rmtree(entry.rename(draft_beside(entry)))
    except FileNotFoundError:
        return  # Another process is at work here, and prunes after it.


@cache
def _toolchain() -> str:
    code = sorted([*PACKAGE.rglob("*.py"), *PACKAGE.glob("rig/*.glb"), *(GAME_JS / "tools").glob("*.mjs")])
    node = shutil.which("node")
    node_build = Path(node).stat().st_size if node else None
    return digest([*code, GAME_JS / "package-lock.json", sys.version, _library_versions(), node_build])


def _library_versions() -> list[str]:
    # The folders' names hold the versions; importlib.metadata would slow every start.
    installed = (path.name.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    return sorted({name for name in installed if name.startswith(_LIBRARIES)})
