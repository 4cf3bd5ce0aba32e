"""Opens a character file as the current scene."""

from pathlib import Path

import bpy

from pipeline.support.errors import InputError


def open_scene(source: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    try:
        _read(source)
    except RuntimeError as error:
        reason = str(error).strip().splitlines()[-1].removeprefix("Error: ").rstrip(".")
        raise InputError(
            source,
            f"Blender cannot read it ({reason.replace(str(source), source.name)}).",
            "Export it again as a GLB, a binary FBX (7.1 or later) or a .blend of Blender 4.5 or earlier.",
        ) from None


def _read(source: Path) -> None:
    # By content, because a download's extension may be wrong or absent.
    with source.open("rb") as file:
        start = file.read(64).removeprefix(b"\xef\xbb\xbf").lstrip()
    if start.startswith((b"glTF", b"{")):
        bpy.ops.import_scene.gltf(filepath=str(source), disable_bone_shape=True)
    elif start.startswith(b"Kaydara FBX") or source.suffix.lower() == ".fbx":
        bpy.ops.import_scene.fbx(filepath=str(source), use_image_search=False, use_custom_props=False)
    else:
        bpy.ops.wm.open_mainfile(filepath=str(source), load_ui=False, use_scripts=False)
