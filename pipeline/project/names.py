"""A character's id and name, from whatever its files were called."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pipeline.rig.clip_names import is_about_clips
from pipeline.support.text import decoded_name

MAX_ID_LENGTH = 40
MAX_NAME_LENGTH = 40
ID_RULE = (
    f"up to {MAX_ID_LENGTH} lower-case letters and digits, with single hyphens or underscores between them"
)
_SAFE = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
# What exporters and download sites call any model.
_SAYS_NOTHING = re.compile(
    r"(model|mesh|scene|character|char|body|base|skin|skinned|rig|rigged|untitled|export|output|result|final"
    r"|source|main|default|tripo|convert|meshy|merged|textured?|pbr|with|without|withskin|in|place|lod|[atv])?\d*"
    r"|(?=.*\d)[0-9a-f]{4,}",
    re.IGNORECASE,
)


def is_safe_id(text: str) -> bool:
    """Safe as a folder's name on any system, and in an address."""
    return (
        len(text) <= MAX_ID_LENGTH
        and bool(_SAFE.fullmatch(text))
        and not _RESERVED_ON_WINDOWS.fullmatch(text)
    )


def safe_id(text: str) -> str:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:MAX_ID_LENGTH].rstrip("-")
    if is_safe_id(slug):
        return slug
    # Two names in another script must not come to one id.
    return f"{slug or 'monster'}-{hashlib.sha256(os.fsencode(letters)).hexdigest()[:6]}"


def display_name(text: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text))
    words = [word[0].upper() + word[1:] for word in re.findall(r"[^\s_.-]+", printable)]
    return " ".join(words)[:MAX_NAME_LENGTH].strip()


def title_of(paths: Sequence[Path]) -> str:
    """The name of the one file or folder; for several, of the folder that they share."""
    absolute = [Path(os.path.normpath(path.absolute())) for path in paths]
    shared = next(
        (folder for folder in absolute[0].parents if all(p.is_relative_to(folder) for p in absolute)), None
    )
    if len(set(absolute)) > 1 and shared is not None and shared.name:
        return decoded_name(shared.name)
    return decoded_name(absolute[0].name if absolute[0].is_dir() else absolute[0].stem)


def default_title(paths: Sequence[Path], body: str, stated_id: str | None) -> str:
    """What to call a character: after its stated id, else its body's file, else what holds its files."""
    given, stem = title_of(paths), Path(body).stem
    parts = re.findall(r"[^\s_.@()-]+", stem)
    telling = [part for part in parts if not _SAYS_NOTHING.fullmatch(part) and not is_about_clips(part)]
    # "Death Knight" is a name and "knight_idle" is not, so only what trails the name is cut.
    own = " ".join(parts[: parts.index(telling[-1]) + 1]) if telling and stem != given else given
    if stated_id is None:
        return own
    # A file's name may spell the id better, with its capitals and accents.
    return next((title for title in (own, given) if safe_id(title) == stated_id), stated_id)
