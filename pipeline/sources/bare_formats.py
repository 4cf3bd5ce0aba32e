"""Reads OBJ, STL and PLY, which hold a mesh and never a rig."""

import io
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.gltf.container import EXPORT_AGAIN, refuse_impostor
from pipeline.gltf.images import opened
from pipeline.gltf.limits import MAX_TRIANGLES, require_count
from pipeline.gltf.model import Floats, Image, Json, Mesh, Model, Node, Primitive, Texture
from pipeline.gltf.transforms import length, unit
from pipeline.gltf.uris import read_file
from pipeline.sources.bare_side_files import Look, Looks, find_looks
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

_CLAY = (0.55, 0.5, 0.45)
"""For a mesh that states no colour. White would show none of its shape."""


def read_bare(path: Path, name: str, boundary: Path, notes: Notes) -> Model:
    data = read_file(path)
    looks = find_looks(path, data, boundary)
    for missing in looks.missing:
        notes.warn("texture-missing", f"{missing} was not found, so it is left out. Put it beside {name}.")
    shapes = _shapes(data, path.suffix.lower()[1:], name, looks)
    count = sum(len(shape.faces) for shape in shapes.values())
    require_count(name, "triangles", count, MAX_TRIANGLES, "Decimate it before you export it.")
    meshes, materials, textures = [], [], list[Path]()
    for number, (title, shape) in enumerate(shapes.items()):
        look = looks.of(getattr(getattr(shape.visual, "material", None), "name", None))
        attributes = _attributes(shape, look)
        materials.append(_material(look, attributes, textures))
        meshes.append(Mesh(title, (Primitive(attributes, np.asarray(shape.faces, np.uint32), number),)))
    return Model(
        name,
        tuple(Node(mesh.name, mesh=index) for index, mesh in enumerate(meshes)),
        tuple(meshes),
        materials=tuple(materials),
        textures=tuple(Texture(index) for index in range(len(textures))),
        images=tuple(_image(texture) for texture in textures),
    )


def _shapes(data: bytes, kind: str, name: str, looks: Looks) -> dict[str, Any]:
    import trimesh

    if not data or data.startswith((b"version https://git-lfs", b"<!DOCTYPE", b"<html")):
        refuse_impostor(data[:256], name)
    # trimesh is told only the materials' names, so it opens no file of its own accord.
    names = "".join(f"newmtl {material}\n" for material in looks.materials).encode()
    options: dict[str, Any] = {"split_objects": True, "resolver": _Always(names)} if kind == "obj" else {}
    data = data.decode(errors="replace").encode() if kind == "obj" else data
    try:
        with np.errstate(all="ignore"):
            scene = trimesh.load_scene(
                io.BytesIO(data), kind, process=False, skip_materials=kind != "obj", **options
            )
            found = {
                title: shape for title, shape in scene.geometry.items() if len(getattr(shape, "faces", ()))
            }
            is_sound = all(np.isfinite(shape.triangles).all() for shape in found.values())
    except MemoryError:
        raise
    except Exception as error:  # trimesh's parsers raise whatever they run into.
        raise InputError(name, f"it is damaged, or is not a .{kind} file.", EXPORT_AGAIN) from error
    if not found:
        cause = "it holds points but no faces" if scene.geometry else "it has no faces, or is damaged"
        raise InputError(
            name, f"{cause}, so there is no body to rig.", "Export the character as a mesh with faces."
        )
    if not is_sound:
        raise InputError(name, "some of its vertices are not numbers.", EXPORT_AGAIN)
    if kind == "stl":
        for shape in found.values():
            shape.merge_vertices()
    return found if kind == "obj" or len(found) > 1 else {Path(name).stem: found.popitem()[1]}


class _Always:
    def __init__(self, content: bytes) -> None:
        self._content = content

    def __getitem__(self, name: str) -> bytes:
        return self._content


def _attributes(shape: Any, look: Look) -> dict[str, Floats]:
    attributes = {"POSITION": shape.vertices}
    normals = unit(np.nan_to_num(shape.vertex_normals))
    attributes["NORMAL"] = np.where(length(normals)[:, None] > 0.5, normals, (0, 1, 0))
    if look.texture and (places := getattr(shape.visual, "uv", None)) is not None:
        attributes["TEXCOORD_0"] = np.nan_to_num(places[:, :2]) * (1, -1) + (0, 1)
    elif shape.visual.kind in ("vertex", "face"):
        attributes["COLOR_0"] = (shape.visual.vertex_colors[:, :3] / 255) ** 2.2
    return {key: np.asarray(values, np.float32) for key, values in attributes.items()}


def _material(look: Look, attributes: dict[str, Floats], textures: list[Path]) -> Json:
    """Adds its texture to `textures`."""
    surface: Json = {"metallicFactor": 0}
    if look.texture and "TEXCOORD_0" in attributes:
        textures += [] if look.texture in textures else [look.texture]
        surface["baseColorTexture"] = {"index": textures.index(look.texture)}
    elif "COLOR_0" not in attributes:
        surface["baseColorFactor"] = [*(look.colour or _CLAY), 1]
    # A scan has holes, through which one side of a face would show nothing.
    return {"name": look.name, "pbrMetallicRoughness": surface, "doubleSided": True}


def _image(path: Path) -> Image:
    image = Image(read_file(path), "image/png")
    with opened(image, path.name) as picture:
        if picture.format in ("PNG", "JPEG"):
            return Image(image.data, f"image/{picture.format.lower()}")
        picture.convert("RGB").save(encoded := io.BytesIO(), "PNG")
    return Image(encoded.getvalue(), "image/png")
