"""Folders for work in hand, which outlive a killed run only until the next one."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def scratch_folder(cache_dir: Path) -> Iterator[Path]:
    """An empty folder, deleted afterwards. A lock beside it shows other processes that it is in use."""
    parent = cache_dir / "scratch"
    parent.mkdir(parents=True, exist_ok=True)
    for other in [path for path in parent.iterdir() if path.is_dir()]:
        with suppress(OSError), _owning(other):
            pass
    with _owning(parent / uuid.uuid4().hex[:12]) as folder:
        folder.mkdir()
        yield folder


@contextmanager
def _owning(folder: Path) -> Iterator[Path]:
    """Raises TimeoutError if it has an owner. Deletes it at the end."""
    from filelock import FileLock

    path = folder.with_suffix(".lock")
    lock = FileLock(path, timeout=0)
    lock.acquire()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            path.unlink()
