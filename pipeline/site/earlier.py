"""Which files in an output folder an earlier build wrote."""

import re
from pathlib import Path, PurePosixPath

from pipeline.site.markup import Markup
from pipeline.site.output import short_hash
from pipeline.site.version import VERSION, version_in
from pipeline.support.cache import sha256_of

UNHASHED = ("index.html", "404.html", "_headers", "licences.txt")
_VERSIONED = ("favicon.ico", "manifest.webmanifest", "link-preview.jpg", "assets/*.glb")

Written = dict[str, str | None]
"""By relative path, the SHA-256 that each file was written with; None where that is not known."""


def written_earlier(folder: Path) -> Written:
    stated = version_in(_read(folder / VERSION))
    listed = stated.get("files")
    if isinstance(listed, dict):
        written: Written = {name: sha for name, sha in listed.items() if stays_inside(name)}
    elif stated or _has_our_page(folder):
        written = _recognised(folder)
    else:
        return {}
    return written | {VERSION: sha256_of(folder / VERSION) if stated else None}


def _has_our_page(folder: Path) -> bool:
    page = Markup(_read(folder / "index.html").decode(errors="replace"))
    return "licences.txt" in page.addresses and bool(
        re.fullmatch(r"[\w.]+\+[0-9a-f]{12}", page.meta.get("version", ""))
    )


def _recognised(folder: Path) -> Written:
    """Without a list, a file is known by the hash in its name, or in the address that the site gives it."""
    hashed = [file for file in folder.glob("assets/*-*") if file.stem.endswith(f"-{short_hash(_read(file))}")]
    referring = b"".join(
        map(_read, [folder / "index.html", *(file for file in hashed if file.suffix == ".js")])
    )
    written: Written = dict.fromkeys(UNHASHED)
    written |= {file.relative_to(folder).as_posix(): sha256_of(file) for file in hashed}
    for file in (file for pattern in _VERSIONED for file in folder.glob(pattern) if file.is_file()):
        address = f"{file.name}?v=".encode(errors="surrogateescape")
        if address in referring:
            is_intact = address + short_hash(_read(file)).encode() in referring
            written[file.relative_to(folder).as_posix()] = sha256_of(file) if is_intact else None
    return written


def stays_inside(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    return not (path.is_absolute() or ".." in path.parts or re.match(r"\w:", name))


def _read(file: Path) -> bytes:
    return file.read_bytes() if file.is_file() else b""
