"""The bytes behind a URI: inline data, or a side file that stays inside the input's folder."""

import base64
import binascii
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from pipeline.errors import InputError
from pipeline.gltf.container import EXPORT_AGAIN, refuse_impostor
from pipeline.gltf.limits import MAX_FILE_BYTES, require_size

_EMBED = (
    "Put the file beside the model and refer to it by a relative path, or export one self-contained .glb."
)


@dataclass
class SideFiles:
    folder: Path
    """Where relative URIs start."""
    boundary: Path
    """The folder that no URI may leave."""
    used: dict[Path, bytes] = field(default_factory=dict)

    def read(self, relative: str, name: str) -> bytes:
        path = self._locate(relative, name)
        if path not in self.used:
            total = sum(map(len, self.used.values())) + path.stat().st_size
            require_size(name, "its side files take", total, MAX_FILE_BYTES)
            self.used[path] = read_file(path)
            if not self.used[path] or self.used[path].startswith((b"version https://git-lfs", b"<!DOCTYPE")):
                refuse_impostor(self.used[path][:256], relative)
        return self.used[path]

    def _locate(self, relative: str, name: str) -> Path:
        # Not every exporter escapes its URIs, so a "%20" may be meant as it stands.
        for spelling in (unquote(relative), relative):
            path = self.folder
            for part in spelling.replace("\\", "/").split("/"):
                path = path.parent if part == ".." else _child(path, part)
                if not path.resolve().is_relative_to(self.boundary.resolve()):
                    raise InputError(name, f"it refers to {relative}, which is outside its folder.", _EMBED)
            if path.is_file():
                return path
        raise InputError(
            name,
            f"its side file {unquote(relative)} is missing.",
            "Put that file back beside the model, or export one self-contained .glb.",
        )


def read_file(path: Path) -> bytes:
    try:
        require_size(path.name, "the file takes", path.stat().st_size, MAX_FILE_BYTES)
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            path, f"it cannot be read: {error.strerror}.", "Check the path and its permissions."
        ) from error


def read_uri(uri: str, name: str, side_files: SideFiles | None) -> bytes:
    if uri[:5].lower() == "data:":
        return _inline(uri, name)
    plain = unquote(uri).replace("\\", "/")
    if re.match(r"/[^/]|[a-z]:/|file:", plain, re.IGNORECASE):
        raise InputError(name, f"it refers to {uri}, which is outside its folder.", _EMBED)
    if re.match(r"//|[a-z][a-z0-9+.-]+:", plain, re.IGNORECASE):
        raise InputError(name, f"it refers to {uri} on the network, and nothing is ever fetched.", _EMBED)
    if side_files is None:
        raise InputError(name, f"its side file {plain} is missing.", _EMBED)
    return side_files.read(uri, name)


def _inline(uri: str, name: str) -> bytes:
    header, _, payload = uri.partition(",")
    try:
        return base64.b64decode(payload + "==") if header.endswith(";base64") else unquote_to_bytes(payload)
    except (binascii.Error, ValueError) as error:
        raise InputError(name, "one of its data URIs is damaged.", EXPORT_AGAIN) from error


def _child(folder: Path, name: str) -> Path:
    """Windows and macOS ignore case and accent forms, so a model made there may spell a name another way."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    return next((path for path in sorted(folder.iterdir()) if _fold(path.name) == _fold(name)), folder / name)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
