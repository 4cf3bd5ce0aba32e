"""The bytes behind a URI: inline data, or a side file that stays inside the input's folder."""

import base64
import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from pipeline.gltf.container import EXPORT_AGAIN, MAGIC, open_container, refuse_impostor
from pipeline.gltf.limits import MAX_FILE_BYTES, require_size
from pipeline.gltf.text import printable
from pipeline.support.errors import InputError
from pipeline.support.text import decoded_name

_EMBED = (
    "Put the file beside the model and refer to it by a relative path, or export one self-contained .glb."
)


@dataclass
class SideFiles:
    folder: Path
    """Where relative URIs start."""
    boundary: Path
    """The folder that no URI may leave."""
    _contents: dict[Path, bytes] = field(default_factory=dict, init=False)

    def named_by(self, data: bytes, name: str) -> list[Path]:
        """The side files of a model that are there. One that is missing matters only if it is read."""
        if data.startswith(MAGIC) and b'"uri"' not in data:
            return []
        document, _ = open_container(data, name)
        # An image that lies elsewhere is refused when it is read, since it may never be shown.
        images = [uri for uri in _uris(document.get("images")) if self._is_spelt_inside(uri)]
        uris = [*_uris(document.get("buffers")), *images]
        found = [self.locate(uri, name) for uri in uris if not _is_inline(uri)]
        paths = list(dict.fromkeys(path for path in found if path is not None))
        require_size(name, "its side files take", sum(path.stat().st_size for path in paths), MAX_FILE_BYTES)
        return paths

    def read(self, uri: str, name: str) -> bytes:
        path = self.locate(uri, name)
        if path is None:
            raise _missing(uri, name)
        if path not in self._contents:
            content = self._contents[path] = read_file(path)
            if not content or content.startswith((b"version https://git-lfs", b"<!DOCTYPE", b"<html")):
                refuse_impostor(content[:256], path.name)
        return self._contents[path]

    def _is_spelt_inside(self, uri: str) -> bool:
        plain = unquote(uri).replace("\\", "/")
        place = Path(os.path.normpath(self.folder / plain))
        is_relative = not re.match(r"/|[a-z][a-z0-9+.-]*:", plain, re.IGNORECASE)
        return is_relative and place.is_relative_to(os.path.normpath(self.boundary))

    def locate(self, uri: str, name: str) -> Path | None:
        plain = unquote(uri).replace("\\", "/")
        outside = InputError(name, f"it refers to {printable(uri)}, which is outside its folder.", _EMBED)
        if re.match(r"/[^/]|[a-z]:|file:", plain, re.IGNORECASE):
            raise outside
        if re.match(r"//|[a-z][a-z0-9+.-]+:", plain, re.IGNORECASE):
            raise InputError(
                name, f"it refers to {printable(uri)} on the network, and nothing is ever fetched.", _EMBED
            )
        # Not every exporter escapes its URIs, so a "%20" may be meant as it stands.
        for spelling in (plain, uri.replace("\\", "/")):
            path = self.folder
            try:
                for part in spelling.split("/"):
                    path = path.parent if part == ".." else _child(path, part)
                    if not path.resolve().is_relative_to(self.boundary.resolve()):
                        raise outside
                if path.is_file():
                    return path
            except (OSError, ValueError, RuntimeError):
                continue  # No file can have such a name.
        return None


def read_file(path: Path) -> bytes:
    try:
        require_size(path.name, "the file takes", path.stat().st_size, MAX_FILE_BYTES)
        return path.read_bytes()
    except OSError as error:
        cause = f"it cannot be read ({error.strerror})."
        raise InputError(path, cause, "Check the path and its permissions.") from error


def read_uri(uri: str, name: str, side_files: SideFiles | None) -> bytes:
    if not _is_inline(uri):
        if side_files is None:
            raise _missing(uri, name)
        return side_files.read(uri, name)
    header, _, payload = uri.partition(",")
    try:
        return base64.b64decode(payload + "==") if header.endswith(";base64") else unquote_to_bytes(payload)
    except ValueError as error:
        raise InputError(name, "one of its data URIs is damaged.", EXPORT_AGAIN) from error


def _uris(items: object) -> list[str]:
    listed = items if isinstance(items, list) else []
    return [str(item["uri"]) for item in listed if isinstance(item, dict) and "uri" in item]


def _is_inline(uri: str) -> bool:
    return uri[:5].lower() == "data:"


def _missing(uri: str, name: str) -> InputError:
    remedy = "Put that file back beside the model, or export one self-contained .glb."
    return InputError(name, f"its side file {printable(unquote(uri))} is missing.", remedy)


def _child(folder: Path, name: str) -> Path:
    """Windows and macOS ignore case and accent forms, so a model made there may spell a name another way."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    return next((path for path in sorted(folder.iterdir()) if _fold(path.name) == _fold(name)), folder / name)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", decoded_name(name)).casefold()
