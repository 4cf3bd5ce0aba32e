"""Blender's GLBs of a character's FBX and .blend files, kept so that a build needs no Blender."""

import json
import re
from pathlib import Path
from typing import Literal

from pipeline.gltf.container import refuse_impostor
from pipeline.gltf.limits import MAX_FILE_BYTES, require_size
from pipeline.sources.find import BLENDER_SUFFIXES
from pipeline.support.cache import digest, sha256_of
from pipeline.support.files import files_under
from pipeline.support.findings import Notes

CONVERTED = "converted"
_OURS = re.compile(r"[0-9a-f]{16}\.(glb|json)")
_SIDE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".tga",
    ".tif",
    ".tiff",
    ".bmp",
    ".dds",
    ".exr",
    ".psd",
    ".blend",
)


def needs_blender(model: Path) -> bool:
    return model.suffix.lower() in BLENDER_SUFFIXES


def conversion_of(model: Path, folder: Path) -> Path:
    """Named by the model's content, so that a changed file is never paired with an old conversion."""
    return folder / CONVERTED / f"{digest([model])[:16]}.glb"


def convert(model: Path, folder: Path, notes: Notes) -> list[Path]:
    """Converts into a character's folder; returns the side files that were read."""
    from pipeline import blender

    require_size(model.name, "the file takes", model.stat().st_size, MAX_FILE_BYTES)
    with model.open("rb") as file:
        refuse_impostor(file.read(256), model.name)
    conversion = blender.convert(model, conversion_of(model, folder))
    read = [path.resolve().relative_to(model.parent.resolve()) for path in conversion.side_files]
    record = {
        "format": 1,
        "read": {name.as_posix(): sha256_of(model.parent / name) for name in read},
        "missing": conversion.missing,
    }
    conversion_of(model, folder).with_suffix(".json").write_bytes(json.dumps(record, indent=1).encode())
    for name in conversion.missing:
        text = f"The texture {name} was not found, so it is left out. Put it beside {model.name}."
        notes.warn("texture-missing", text)
    return [model.parent / name for name in read]


def state_of(model: Path, folder: Path) -> Literal["current", "outdated", "unknown"]:
    """Whether the conversion shows the model under source/, and its side files, as they are now."""
    glb = conversion_of(model, folder)
    if not glb.is_file():
        return "outdated"
    beside = {file.relative_to(model.parent).as_posix(): file for file in files_under(model.parent)}
    try:
        record = json.loads(glb.with_suffix(".json").read_bytes())
        is_same = all(
            name in beside and sha256_of(beside[name]) == sha for name, sha in record["read"].items()
        )
        has_arrived = any(file.name in record["missing"] for file in beside.values())
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        # With no record, a texture is still known to be current if Blender copied it in unchanged.
        sides = [file for file in beside.values() if file != model and file.suffix.lower() in _SIDE_SUFFIXES]
        content = glb.read_bytes()
        return "current" if all(file.read_bytes() in content for file in sides) else "unknown"
    return "current" if is_same and not has_arrived else "outdated"


def delete_unneeded(models: list[Path], folder: Path) -> None:
    needed = {conversion_of(model, folder).stem for model in models if needs_blender(model)}
    for file in (folder / CONVERTED).glob("*"):
        if _OURS.fullmatch(file.name) and file.stem not in needed:
            file.unlink()
