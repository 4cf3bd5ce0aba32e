"""Writes a Model as one uncompressed GLB."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.accessors import COMPONENTS, WIDTHS
from pipeline.gltf.container import wrap_glb
from pipeline.gltf.model import Clip, Json, Model, Node, Primitive, Skin, Texture

GENERATOR = "monster-block"
_VERTICES, _INDICES = 34962, 34963
_COMPONENT_TYPES = {dtype: code for code, dtype in COMPONENTS.items()}
_TYPES = {width: name for name, width in WIDTHS.items()}
WEBP = "EXT_texture_webp"


@dataclass
class _Buffer:
    data: bytearray = field(default_factory=bytearray)
    views: list[Json] = field(default_factory=list)
    accessors: list[Json] = field(default_factory=list)

    def view(self, data: bytes, target: int | None = None) -> int:
        self.data += b"\0" * (-len(self.data) % 4)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), "target": target}
        self.views.append(_stated(view))
        self.data += data
        return len(self.views) - 1

    def accessor(
        self, values: NDArray[Any], dtype: str = "<f4", target: int | None = None, bounds: bool = False
    ) -> int:
        rows = np.asarray(values, dtype).reshape(len(values), -1)
        accessor = {
            "bufferView": self.view(rows.tobytes(), target),
            "componentType": _COMPONENT_TYPES[rows.dtype],
            "count": len(rows),
            "type": _TYPES[rows.shape[1]],
        }
        if bounds:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        self.accessors.append(accessor)
        return len(self.accessors) - 1


def write_glb(model: Model) -> bytes:
    buffer = _Buffer()
    webp = [WEBP] if any(image.mime_type == "image/webp" for image in model.images) else []
    document = {
        "asset": {"version": "2.0", "generator": GENERATOR},
        "extensionsUsed": sorted({*webp, *_extensions_in(list(model.materials))}),
        "extensionsRequired": webp,
        "scene": 0,
        "scenes": [
            _stated({"nodes": [index for index, node in enumerate(model.nodes) if node.parent is None]})
        ],
        "nodes": _nodes(model.nodes),
        "meshes": [
            _stated({"name": mesh.name, "primitives": [_primitive(buffer, each) for each in mesh.primitives]})
            for mesh in model.meshes
        ],
        "skins": [_skin(buffer, skin) for skin in model.skins],
        "animations": [_animation(buffer, clip) for clip in model.clips if clip.tracks],
        "materials": list(model.materials),
        "textures": [_texture(model, index, texture) for index, texture in enumerate(model.textures)],
        "samplers": [texture.sampler for texture in model.textures],
        "images": [
            {"bufferView": buffer.view(image.data), "mimeType": image.mime_type} for image in model.images
        ],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}] if buffer.data else [],
    }
    return wrap_glb(_stated(document), bytes(buffer.data))


def _stated(fields: Json) -> Json:
    """glTF forbids empty lists, and has no use for absent values."""
    return {key: value for key, value in fields.items() if value not in (None, "", [])}


def _nodes(nodes: tuple[Node, ...]) -> list[Json]:
    children: dict[int | None, list[int]] = {}
    for index, node in enumerate(nodes):
        children.setdefault(node.parent, []).append(index)
    return [
        _stated(
            {
                "name": node.name,
                "children": children.get(index),
                "translation": node.translation.tolist() if node.translation.any() else None,
                "rotation": node.rotation.tolist() if node.rotation[:3].any() else None,
                "scale": node.scale.tolist() if (node.scale != 1).any() else None,
                "mesh": node.mesh,
                "skin": node.skin,
                "weights": None if node.weights is None else node.weights.tolist(),
            }
        )
        for index, node in enumerate(nodes)
    ]


def _primitive(buffer: _Buffer, primitive: Primitive) -> Json:
    def accessors(arrays: dict[str, NDArray[Any]]) -> Json:
        return {
            name: buffer.accessor(
                values, "<u2" if name.startswith("JOINTS") else "<f4", _VERTICES, name == "POSITION"
            )
            for name, values in arrays.items()
        }

    unmoved = {"POSITION": np.zeros_like(primitive.attributes["POSITION"])}
    return _stated(
        {
            "attributes": accessors(primitive.attributes),
            "indices": buffer.accessor(primitive.triangles.ravel(), "<u4", _INDICES),
            "material": primitive.material,
            "targets": [accessors(target or unmoved) for target in primitive.targets],
        }
    )


def _skin(buffer: _Buffer, skin: Skin) -> Json:
    matrices = buffer.accessor(skin.inverse_binds.transpose(0, 2, 1))
    return {"joints": [int(joint) for joint in skin.joints], "inverseBindMatrices": matrices}


def _animation(buffer: _Buffer, clip: Clip) -> Json:
    inputs: dict[bytes, int] = {}
    samplers = []
    for track in clip.tracks:
        if (key := track.times.tobytes()) not in inputs:
            inputs[key] = buffer.accessor(track.times, bounds=True)
        values = track.values.reshape(-1, 1 if track.path == "weights" else track.values.shape[-1])
        samplers.append(
            {"input": inputs[key], "output": buffer.accessor(values), "interpolation": track.interpolation}
        )
    channels = [
        {"sampler": index, "target": {"node": int(track.node), "path": track.path}}
        for index, track in enumerate(clip.tracks)
    ]
    return _stated({"name": clip.name, "samplers": samplers, "channels": channels})


def _texture(model: Model, index: int, texture: Texture) -> Json:
    source = {"source": texture.image}
    is_webp = model.images[texture.image].mime_type == "image/webp"
    return {"sampler": index, **({"extensions": {WEBP: source}} if is_webp else source)}


def _extensions_in(value: Any) -> set[str]:
    if isinstance(value, dict):
        return {*value.get("extensions", ()), *_extensions_in(list(value.values()))}
    return {name for item in value for name in _extensions_in(item)} if isinstance(value, list) else set()
