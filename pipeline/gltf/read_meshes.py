"""Meshes and skins, as indexed triangles with plain arrays."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf import codecs
from pipeline.gltf.accessors import COMPONENTS, WIDTHS, Accessors
from pipeline.gltf.document import Document, extension
from pipeline.gltf.limits import MAX_TRIANGLES, require_count
from pipeline.gltf.model import Floats, Json, Mesh, Primitive, Skin

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
# Tangents and custom attributes never ship, so they are neither decoded nor held against a file.
_WIDTHS_BY_ATTRIBUTE = {
    "POSITION": (3,),
    "NORMAL": (3,),
    "TEXCOORD": (2,),
    "COLOR": (3, 4),
    "JOINTS": (4,),
    "WEIGHTS": (4,),
}
_ATTRIBUTE = re.compile(r"POSITION|NORMAL|COLOR_0|(TEXCOORD|JOINTS|WEIGHTS)_\d+")


def require_triangle_limit(document: Document, shown: list[int]) -> None:
    """Counts from the accessors' stated lengths, once for each node that shows a mesh."""
    by_mesh = {
        index: sum(
            _stated_triangles(document, primitive) for primitive in _surfaces(document.at("meshes", index))
        )
        for index in set(shown)
    }
    total = sum(by_mesh[index] for index in shown)
    require_count(document.name, "triangles", total, MAX_TRIANGLES, "Decimate it before you export it.")


def read_mesh(document: Document, accessors: Accessors, index: int) -> Mesh:
    mesh = document.at("meshes", index)
    name = str(mesh.get("name") or "")
    label = f"mesh {name or index}"
    primitives = [_primitive(document, accessors, primitive, label) for primitive in _surfaces(mesh)]
    return Mesh(name, tuple(primitive for primitive in primitives if len(primitive.triangles)))


def read_skin(document: Document, accessors: Accessors, skin: Json) -> Skin:
    joints = tuple(document.index("nodes", joint) for joint in skin["joints"])
    if "inverseBindMatrices" not in skin:
        return Skin(joints, np.tile(np.eye(4), (len(joints), 1, 1)))
    matrices = accessors.floats(skin["inverseBindMatrices"], "a skin's inverse bind matrices")
    if len(matrices) < len(joints) or matrices.shape[1] != 16:
        raise document.damaged("a skin has fewer inverse bind matrices than joints")
    inverse_binds = matrices[: len(joints)].reshape(-1, 4, 4).transpose(0, 2, 1).astype(np.float64)
    inverse_binds[:, 3] = (0, 0, 0, 1)
    return Skin(joints, inverse_binds)


def _surfaces(mesh: Json) -> list[Json]:
    """Points and lines are an editor's guides, not part of a character."""
    return [
        primitive
        for primitive in mesh["primitives"]
        if primitive.get("mode", _TRIANGLES) in (_TRIANGLES, _STRIP, _FAN)
        and "POSITION" in primitive["attributes"]
    ]


def _stated_triangles(document: Document, primitive: Json) -> int:
    corners = document.at("accessors", primitive.get("indices", primitive["attributes"]["POSITION"]))
    count = document.size(corners, "count")
    return count // 3 if primitive.get("mode", _TRIANGLES) == _TRIANGLES else max(count - 2, 0)


def _primitive(document: Document, accessors: Accessors, primitive: Json, label: str) -> Primitive:
    wanted = {name: index for name, index in primitive["attributes"].items() if _ATTRIBUTE.fullmatch(name)}
    draco = extension(primitive, "KHR_draco_mesh_compression")
    corners, attributes = _draco(document, accessors, draco, wanted, label) if draco else (None, {})
    for name, index in wanted.items():
        if name not in attributes:
            read = accessors.integers if name.startswith("JOINTS") else accessors.floats
            attributes[name] = read(index, f"the {name} of {label}")
    targets: tuple[dict[str, Floats], ...] = tuple(
        {
            name: accessors.floats(target[name], f"a morph target of {label}")
            for name in ("POSITION", "NORMAL")
            if name in target and name in attributes
        }
        for target in primitive.get("targets", ())
    )
    count = len(attributes["POSITION"])
    _require_shapes(document, attributes, count, label)
    for arrays in targets:
        _require_shapes(document, arrays, count, label)
    if corners is None and "indices" in primitive:
        corners = accessors.integers(primitive["indices"], f"the indices of {label}").ravel()
    triangles = _triangles(
        np.arange(count) if corners is None else corners, 4 if draco else primitive.get("mode", 4)
    )
    if triangles.size and (triangles.max() >= count or triangles.min() < 0):
        raise document.damaged(
            f"an index is out of range: {label} uses vertex {triangles.max():,}, and has {count:,}"
        )
    material = document.optional_index("materials", primitive.get("material"))
    if "COLOR_0" in attributes and _is_mtoon(document, material) and (attributes["COLOR_0"] != 1).any():
        del attributes["COLOR_0"]
    return Primitive(attributes, triangles.astype(np.uint32), material, targets)


def _is_mtoon(document: Document, material: int | None) -> bool:
    """MToon ignores vertex colours, so avatars keep masks in them, or leave them black."""
    if material is None:
        return False
    old_style = ((extension(document.json, "VRM") or {}).get("materialProperties") or [])[
        material : material + 1
    ]
    return extension(document.at("materials", material), "VRMC_materials_mtoon") is not None or any(
        properties.get("shader") == "VRM/MToon" for properties in old_style
    )


def _require_shapes(document: Document, arrays: dict[str, Floats], count: int, label: str) -> None:
    for name, values in arrays.items():
        if len(values) != count or values.shape[1] not in _WIDTHS_BY_ATTRIBUTE[name.partition("_")[0]]:
            raise document.damaged(f"the {name} of {label} does not match its {count:,} vertices")


def _triangles(corners: NDArray[Any], mode: int) -> NDArray[Any]:
    if mode == _TRIANGLES or len(corners) < 3:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    if mode == _FAN:
        return np.column_stack([corners[1:-1], corners[2:], np.full(len(corners) - 2, corners[0])])
    strip = np.column_stack([corners[:-2], corners[1:-1], corners[2:]])
    strip[1::2] = strip[1::2][:, [0, 2, 1]]
    return strip


def _draco(
    document: Document, accessors: Accessors, draco: Json, wanted: dict[str, int], label: str
) -> tuple[NDArray[Any], dict[str, NDArray[Any]]]:
    packed = {name: document.at("accessors", wanted[name]) for name in wanted if name in draco["attributes"]}
    accessors.reserve(
        sum(document.size(spec, "count") * WIDTHS[spec["type"]] * 4 for spec in packed.values())
    )
    layout = [(draco["attributes"][name], spec["componentType"]) for name, spec in packed.items()]
    corners, *streams = codecs.decode_draco(
        accessors.view(draco["bufferView"]), layout, MAX_TRIANGLES, document.name
    )
    attributes = {}
    for (name, spec), stream in zip(packed.items(), streams, strict=True):
        stored = np.frombuffer(stream, COMPONENTS[spec["componentType"]]).reshape(-1, WIDTHS[spec["type"]])
        is_joints = name.startswith("JOINTS")
        attributes[name] = (
            stored.astype(np.int32)
            if is_joints
            else accessors.as_floats(stored, wanted[name], f"the {name} of {label}")
        )
    return np.frombuffer(corners, np.uint32), attributes
