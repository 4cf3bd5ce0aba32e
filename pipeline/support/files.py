"""Writing that leaves either the old content or the new, however it is interrupted."""

import ctypes
import glob
import os
import re
import shutil
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2
_DRAFT = re.compile(r"\..+\.draft-[0-9a-f]{12}", re.DOTALL)


def paths_under(folder: Path, _above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Unlike rglob, it enters a linked folder, as whatever reads the files does; unless that leads back."""
    for entry in _listing(folder):
        yield (path := folder / entry.name)
        if path.is_dir() if entry.is_symlink() else entry.is_dir():
            above = (*_above, Path(os.path.realpath(folder)))
            if not _leads_back(path, above):
                yield from paths_under(path, above)


def files_under(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, paths_under(folder)), key=Path.as_posix)


def write_atomically(path: Path, content: bytes | str) -> None:
    """Hold a lock: this also clears the drafts of this file that a killed run left."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    clear_drafts(path.parent, path.name)
    draft = draft_beside(path)
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_files(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_under(folder)}


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def draft_beside(path: Path) -> Path:
    """A hidden, unused name on the same file system, so that a rename can finish the job."""
    return path.with_name(f".{path.name}.draft-{uuid.uuid4().hex[:12]}")


def clear_drafts(folder: Path, name: str | None = None) -> None:
    """Deletes the drafts of one file or folder, or of all."""
    for draft in folder.glob(f".{'*' if name is None else glob.escape(name)}.draft-*"):
        if _DRAFT.fullmatch(draft.name):
            shutil.rmtree(draft, ignore_errors=True)
            with suppress(OSError):
                draft.unlink()


def unused(path: Path) -> Path:
    """The path itself, or else the first free one of NAME.2, NAME.3…"""
    numbered = (path.with_name(f"{path.name}.{number}") if number > 1 else path for number in count(1))
    return next(each for each in numbered if not os.path.lexists(each))


def copy_folder(source: Path, target: Path, *, keep_links: bool = False) -> None:
    """Content only. Unlike shutil's, it stops at the first error and raises that one."""
    target.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        if keep_links and path.is_symlink():
            (target / path.name).symlink_to(path.readlink())
        elif path.is_dir():
            copy_folder(path, target / path.name, keep_links=keep_links)
        elif path.is_file():
            shutil.copyfile(path, target / path.name)


def delete_folder(folder: Path) -> None:
    """Renamed first, so that a half-deleted folder is never taken for a whole one. Follows no link."""
    folder.rename(draft_beside(folder))
    clear_drafts(folder.parent, folder.name)


@contextmanager
def replacing_folder(target: Path) -> Iterator[Path]:
    """Yields an empty folder that takes the target's place if the block succeeds.

    Hold the project's lock: this also clears the drafts that a killed run left.
    """
    restore_folders(target.parent)
    clear_drafts(target.parent, target.name)
    draft = draft_beside(target)
    draft.mkdir(parents=True)
    try:
        yield draft
        if not target.exists():
            draft.rename(target)
        elif not _exchange(draft, target):
            _exchange_in_steps(draft, target)
    finally:
        clear_drafts(target.parent, target.name)


def restore_folders(parent: Path) -> None:
    """Puts back any folder that was set aside by a run killed halfway through replacing it."""
    for aside in parent.glob(".*.set-aside"):
        original = aside.with_name(aside.name[1:].removesuffix(".set-aside"))
        if original.exists():
            delete_folder(aside)
        else:
            aside.rename(original)


def _listing(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return []


def _leads_back(folder: Path, above: tuple[Path, ...]) -> bool:
    target = folder.resolve()
    return any(each.is_relative_to(target) for each in above)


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
