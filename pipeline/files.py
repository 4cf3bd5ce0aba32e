"""Writing that leaves either the old content or the new, however it is interrupted."""

import ctypes
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


def files_under(folder: Path) -> list[Path]:
    return sorted((path for path in folder.rglob("*") if path.is_file()), key=Path.as_posix)


def write_atomically(path: Path, content: bytes | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_beside(path)
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def draft_beside(path: Path) -> Path:
    """A hidden, unused name on the same file system, so that a rename can finish the job."""
    return path.with_name(f".{path.name}.draft-{uuid.uuid4().hex[:12]}")


@contextmanager
def replacing_folder(target: Path) -> Iterator[Path]:
    """Yields an empty folder that takes the target's place if the block succeeds.

    Hold the project's lock: this also clears the drafts that a killed run left.
    """
    target = target.resolve()
    restore_folders(target.parent)
    for leftover in target.parent.glob(f".{target.name}.draft-*"):
        shutil.rmtree(leftover, ignore_errors=True)
    draft = draft_beside(target)
    draft.mkdir(parents=True)
    try:
        yield draft
        if not target.exists():
            draft.rename(target)
        elif not _exchange(draft, target):
            _exchange_in_steps(draft, target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def restore_folders(parent: Path) -> None:
    """Puts back any folder that was set aside by a run killed halfway through replacing it."""
    for aside in parent.glob(".*.set-aside"):
        original = aside.with_name(aside.name[1:].removesuffix(".set-aside"))
        if original.exists():
            shutil.rmtree(aside)
        else:
            aside.rename(original)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system and the file system can."""
    if sys.platform == "win32":
        return False
    libc = ctypes.CDLL(None)
    one, other = os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_AT_FDCWD, one, _AT_FDCWD, other, _RENAME_EXCHANGE) == 0)
    return hasattr(libc, "renamex_np") and bool(libc.renamex_np(one, other, _RENAME_EXCHANGE) == 0)


def _exchange_in_steps(draft: Path, target: Path) -> None:
    target.rename(target.with_name(f".{target.name}.set-aside"))
    try:
        draft.rename(target)
    finally:
        restore_folders(target.parent)
