"""Finds the files that a scene refers to, and keeps them to the source's folder.

What is read here ends up on a public site, so a file must not be able to pull in another from elsewhere.
"""

from pathlib import Path
from typing import Any

import bpy

from pipeline.support.errors import InputError


def linked_libraries(source: Path) -> list[Path]:
    # A saved file also links Blender's own brushes, which are no part of a character.
    parts = (*bpy.data.objects, *bpy.data.meshes, *bpy.data.armatures, *bpy.data.collections)
    looks = (*bpy.data.materials, *bpy.data.node_groups, *bpy.data.images, *bpy.data.actions)
    bundled = Path(bpy.utils.resource_path("LOCAL")).resolve()
    paths = {_stated_path(block.library).resolve() for block in (*parts, *looks) if block.library}
    libraries = sorted(path for path in paths if not path.is_relative_to(bundled))
    for path in libraries:
        if not (_is_beside(path, source) and path.is_file()):
            raise InputError(
                source,
                f"it links to the library {path.name}, which is not in its folder.",
                "In Blender, use File > External Data > Pack Linked Libraries, and save it again.",
            )
    return libraries


def locate_textures(source: Path) -> tuple[list[Path], list[str]]:
    """Points each texture at its file. Gives those files, and the names of textures that have none."""
    found, missing = [], []
    for image in _unpacked_textures():
        stated = _stated_path(image)
        if path := _find_beside(stated, source):
            image.filepath = str(path)
            found.append(path)
        elif stated.exists():
            raise InputError(
                source,
                f"it uses the image {stated.name}, which is outside its folder.",
                "Copy the image into that folder, or export the file with its textures embedded.",
            )
        else:
            missing.append(stated.name)
            bpy.data.images.remove(image)
    return sorted(set(found)), sorted(set(missing))


def _unpacked_textures() -> list[Any]:
    materials = {slot.material for part in bpy.context.scene.objects for slot in part.material_slots}
    trees = [material.node_tree for material in materials if material and material.node_tree]
    images = set()
    while trees:
        for node in trees.pop().nodes:
            if getattr(node, "node_tree", None):
                trees.append(node.node_tree)
            elif getattr(node, "image", None):
                images.add(node.image)
    return [image for image in images if image.source != "GENERATED" and not image.packed_file]


def _stated_path(block: Any) -> Path:
    return Path(bpy.path.abspath(block.filepath, library=block.library).replace("\\", "/"))


def _find_beside(stated: Path, source: Path) -> Path | None:
    """An export usually keeps paths of the artist's machine, with the images shipped beside it."""
    folder = source.parent
    usual = (folder, folder / "textures", folder / "Textures", source.with_suffix(".fbm"))
    endings = (folder.joinpath(*stated.parts[start:]) for start in range(1, len(stated.parts)))
    for path in (stated, *(place / stated.name for place in usual), *endings):
        if _is_beside(path, source) and path.is_file():
            return path.resolve()
    return None


def _is_beside(path: Path, source: Path) -> bool:
    return path.resolve().is_relative_to(source.parent.resolve())
