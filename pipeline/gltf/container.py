"""The outside of a glTF file: the GLB wrapping or plain JSON, its version and its required extensions."""

import json
import struct
from typing import Any, NoReturn

from pipeline.gltf.limits import MAX_JSON_BYTES, require_size
from pipeline.gltf.text import printable
from pipeline.support.errors import InputError

Json = dict[str, Any]

MAGIC = b"glTF"
JSON_CHUNK = b"JSON"
BINARY_CHUNK = b"BIN\0"
HEADER = struct.Struct("<4sII")
CHUNK = struct.Struct("<I4s")
EXPORT_AGAIN = "Export it again as glTF 2.0 (.glb), or download it again."

_READABLE = {
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "EXT_texture_avif",
    "KHR_animation_pointer",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_transform",
    "VRM",
}
# Every material is made matte, so no extension of a material or of VRM changes what ships.
_READABLE_FAMILIES = ("KHR_materials_", "VRMC_")


def open_container(data: bytes, name: str) -> tuple[Json, memoryview | None]:
    """The document, and the binary chunk if there is one. The content decides, not the file's extension."""
    text, binary = _split_glb(memoryview(data), name) if data[:4] == MAGIC else (memoryview(data), None)
    if data[:4] != MAGIC and not data[:4096].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        refuse_impostor(data[:4096], name)
        raise InputError(name, "it is not a glTF file.", EXPORT_AGAIN)
    document = _parse(text, name)
    _require_version(document, name)
    _require_known_extensions(document, name)
    return document, binary


def wrap_glb(document: Json, binary: bytes) -> bytes:
    text = json.dumps(document, separators=(",", ":"), allow_nan=False).encode()
    chunks = [(JSON_CHUNK, text + b" " * (-len(text) % 4))]
    if binary:
        chunks.append((BINARY_CHUNK, binary + b"\0" * (-len(binary) % 4)))
    parts = [part for kind, body in chunks for part in (CHUNK.pack(len(body), kind), body)]
    return b"".join([HEADER.pack(MAGIC, 2, HEADER.size + sum(map(len, parts))), *parts])


def refuse_impostor(start: bytes, name: str) -> None:
    """Refuses what a failed download or checkout leaves under a model's name."""
    text = start.lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    if not start:
        raise InputError(name, "the file is empty.", "Download or export it again.")
    if text.startswith(b"version https://git-lfs"):
        raise InputError(
            name, "it is a Git LFS pointer, not the file itself.", "Run `git lfs pull` where it came from."
        )
    if text.startswith(b"<"):
        raise InputError(
            name,
            "it is a web page (HTML or XML), not a model: the download probably failed or its link expired.",
            "Download the model again, from its direct link.",
        )


def _split_glb(data: memoryview, name: str) -> tuple[memoryview, memoryview | None]:
    if len(data) < HEADER.size + CHUNK.size:
        _refuse_cut_off(name, len(data), HEADER.size + CHUNK.size)
    _, version, length = HEADER.unpack_from(data)
    if version != 2:
        _refuse_version(name, f"{version}.0")
    if length > len(data):
        _refuse_cut_off(name, len(data), length)
    chunks: dict[bytes, memoryview] = {}
    offset = HEADER.size
    while offset + CHUNK.size <= length and BINARY_CHUNK not in chunks:
        size, kind = CHUNK.unpack_from(data, offset)
        offset += CHUNK.size + size
        if offset > len(data):
            _refuse_cut_off(name, len(data), offset)
        if not chunks and kind != JSON_CHUNK:
            break
        chunks.setdefault(kind, data[offset - size : offset])
    if JSON_CHUNK not in chunks:
        raise InputError(name, "it is damaged: it does not start with a JSON chunk.", EXPORT_AGAIN)
    return chunks[JSON_CHUNK], chunks.get(BINARY_CHUNK)


def _parse(text: memoryview, name: str) -> Json:
    # A .gltf may hold its buffers as data URIs, which cost nothing to parse; only structure is limited.
    raw = bytes(text)
    if b";base64," not in raw:
        require_size(name, "its JSON takes", len(raw), MAX_JSON_BYTES)
    is_plain = raw.isascii() and b"\\" not in raw and b"\x7f" not in raw
    try:
        # Some exporters pad with zeros, or write names in the machine's own encoding.
        document = json.loads(
            raw.rstrip(b"\0").decode("utf-8-sig", errors="replace"),
            object_hook=None if is_plain else _with_printable_text,
        )
    except (ValueError, RecursionError) as error:
        raise InputError(name, f"its JSON is damaged or cut off ({error}).", EXPORT_AGAIN) from error
    if not isinstance(document, dict) or not isinstance(document.get("asset"), dict):
        raise InputError(name, "it holds JSON that is not glTF, perhaps a server's error.", EXPORT_AGAIN)
    return document


def _with_printable_text(fields: Json) -> Json:
    for key, value in fields.items():
        if type(value) is str and key != "uri":
            fields[key] = printable(value)
    return fields


def _require_version(document: Json, name: str) -> None:
    version = str(document["asset"].get("version", "1.0"))
    if version.split(".")[0] != "2":
        _refuse_version(name, version)


def _require_known_extensions(document: Json, name: str) -> None:
    required = document.get("extensionsRequired") or []
    for extension in map(str, required if isinstance(required, list) else [required]):
        if extension not in _READABLE and not extension.startswith(_READABLE_FAMILIES):
            raise InputError(
                name,
                f"it requires the extension {printable(extension)}, which is not supported.",
                "Export it again with PNG, JPEG or WebP textures."
                if extension == "KHR_texture_basisu"
                else "Export it again without that extension.",
            )


def _refuse_version(name: str, version: str) -> NoReturn:
    raise InputError(
        name,
        f"it is glTF {version}, and only glTF 2.0 can be read.",
        "Export it again as glTF 2.0, or convert it with gltf-pipeline.",
    )


def _refuse_cut_off(name: str, size: int, expected: int) -> NoReturn:
    raise InputError(
        name,
        f"the file is cut off: it has {size:,} bytes and needs {expected:,}.",
        "Download or export it again.",
    )
