"""The site as one ZIP, with index.html at its root as itch.io wants."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pipeline.site.version import VERSION, version_in
from pipeline.support.errors import InputError
from pipeline.support.files import write_atomically

_UNIX = 3
_READABLE_FILE = 0o100644 << 16


def write_archive(path: Path, files: Mapping[str, bytes]) -> None:
    """Hold the project's lock."""
    if path.exists() and not _is_ours(path):
        raise InputError(path, "no build wrote it, or files were added to it.", "Rename it, and build again.")
    write_atomically(path, _archive(files))


def _is_ours(path: Path) -> bool:
    with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(path) as zipped:
        undated = all(entry.date_time == zipfile.ZipInfo().date_time for entry in zipped.infolist())
        return undated and bool(version_in(zipped.read(VERSION)))
    return False


def _archive(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            # No date, and the same system and mode everywhere, so that the same site gives the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE
            zipped.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
