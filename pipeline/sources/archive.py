"""Unpacking a zip, which is checked whole before anything is written."""

import lzma
import shutil
import stat
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from pipeline.gltf.container import refuse_impostor
from pipeline.gltf.limits import (
    MAX_ARCHIVE_ENTRIES,
    MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES,
    require_count,
    require_size,
)
from pipeline.support.errors import InputError

_UNPACK_YOURSELF = "Unpack it yourself, and ingest the folder or the model in it."
_ENCRYPTED, _UTF8 = 0x1, 0x800
_DAMAGED = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, OverflowError)
_CLASHING = (FileExistsError, IsADirectoryError, NotADirectoryError)


def unpack(archive: Path, folder: Path) -> None:
    require_size(archive.name, "the file takes", archive.stat().st_size, MAX_FILE_BYTES)
    with archive.open("rb") as file:
        refuse_impostor(file.read(256), archive.name)
    try:
        with zipfile.ZipFile(archive) as opened:
            for path, entry in _checked_entries(opened, archive.name).items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                # zipfile stops at an entry's stated size, so a false one cannot get past the limit.
                with opened.open(entry) as source, (folder / path).open("wb") as target:
                    shutil.copyfileobj(source, target)
    except NotImplementedError as error:
        raise InputError(archive.name, f"it cannot be unpacked here ({error}).", _UNPACK_YOURSELF) from error
    except (*_DAMAGED, *_CLASHING) as error:
        cause = f"it is not a zip archive, or is damaged or cut off ({error})."
        raise InputError(archive.name, cause, "Download it again.") from error


def _checked_entries(archive: zipfile.ZipFile, name: str) -> dict[PurePosixPath, zipfile.ZipInfo]:
    entries = archive.infolist()
    require_count(name, "entries", len(entries), MAX_ARCHIVE_ENTRIES, _UNPACK_YOURSELF)
    require_size(name, "it unpacks to", sum(entry.file_size for entry in entries), MAX_UNPACKED_BYTES)
    files = {}
    for entry in entries:
        text = _entry_name(entry).replace("\\", "/")
        path = PurePosixPath(text)
        if path.is_absolute() or ".." in path.parts or PureWindowsPath(text).drive:
            raise InputError(
                name, f"its entry {text} points outside its folder.", "Zip the model's own folder."
            )
        if stat.S_ISLNK(entry.external_attr >> 16):
            cause = f"its entry {text} is a link, which could point outside its folder."
            raise InputError(name, cause, "Zip the file itself instead.")
        if entry.flag_bits & _ENCRYPTED:
            raise InputError(name, "it needs a password.", _UNPACK_YOURSELF)
        if entry.header_offset < 0:
            raise zipfile.BadZipFile("an entry starts before the file does")
        if path.parts and not text.endswith("/"):
            files[path] = entry
    return files


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 and Chinese Windows writes GBK, and neither marks it."""
    if not entry.flag_bits & _UTF8:
        for encoding in ("utf-8", "gbk"):
            with suppress(UnicodeError):
                return entry.filename.encode("cp437").decode(encoding)
    return entry.filename
