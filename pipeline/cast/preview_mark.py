"""Telling a preview that ingest made from one that an artist drew or retouched."""

import hashlib
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

_KEY = "monster-block"


def mark(preview: Path) -> None:
    """Notes the hash of its pixels in the file."""
    with Image.open(preview) as picture:
        note = PngInfo()
        note.add_text(_KEY, _pixel_hash(picture))
        picture.save(preview, "PNG", optimize=True, pnginfo=note)


def is_ours(preview: Path, like: Path) -> bool:
    """An unmarked one counts too if it has the very pixels of `like`."""
    try:
        with Image.open(preview) as picture, Image.open(like) as other:
            return _pixel_hash(picture) in (picture.info.get(_KEY), _pixel_hash(other))
    except OSError:
        return False


def _pixel_hash(picture: Image.Image) -> str:
    return hashlib.sha256(picture.tobytes()).hexdigest()[:16]
