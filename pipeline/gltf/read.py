"""Reads GLB, .gltf and VRM into a Model. Whatever is wrong with a file ends as an InputError."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from pipeline.gltf.accessors import Accessors
from pipeline.gltf.container import EXPORT_AGAIN, open_container
from pipeline.gltf.document import Document, extension
from pipeline.gltf.model import Mesh, Model, Node
from pipeline.gltf.read_clips import read_clips
from pipeline.gltf.read_materials import read_materials
from pipeline.gltf.read_meshes import read_mesh, read_skin, require_triangle_limit
from pipeline.gltf.read_nodes import read_nodes
from pipeline.gltf.uris import SideFiles, read_file
from pipeline.support.errors import InputError

# What Python and numpy raise where a field is absent, or is not of the type that the format gives it.
_MALFORMED = (KeyError, IndexError, TypeError, ValueError, AttributeError, ArithmeticError, OSError)


def read_model(path: Path) -> Model:
    return read_glb(read_file(path), path.name, SideFiles(path.parent, path.parent))


def read_glb(data: bytes, name: str, side_files: SideFiles | None = None) -> Model:
    try:
        json, binary = open_container(data, name)
        document = Document(name, json)
        with np.errstate(all="ignore"):
            return _read(document, binary, side_files)
    except _MALFORMED as error:
        fault = (
            f"a field is missing or has an unknown value: {error}" if isinstance(error, KeyError) else error
        )
        raise InputError(name, f"its structure is damaged ({fault}).", EXPORT_AGAIN) from error


def _read(document: Document, binary: memoryview | None, side_files: SideFiles | None) -> Model:
    nodes = read_nodes(document)
    require_triangle_limit(document, [node.mesh for node in nodes if node.mesh is not None])
    accessors = Accessors(document, binary, side_files)
    nodes, meshes = _shown_meshes(document, accessors, nodes)
    materials, textures, images = read_materials(document, accessors)
    humanoid, stated_facing = _vrm(document)
    return Model(
        name=document.name,
        nodes=tuple(nodes),
        meshes=meshes,
        skins=tuple(read_skin(document, accessors, skin) for skin in document.all("skins")),
        clips=read_clips(document, accessors, nodes),
        materials=materials,
        textures=textures,
        images=images,
        humanoid=humanoid,
        stated_facing=stated_facing,
    )


def _shown_meshes(
    document: Document, accessors: Accessors, nodes: list[Node]
) -> tuple[list[Node], tuple[Mesh, ...]]:
    used = sorted({node.mesh for node in nodes if node.mesh is not None})
    meshes = {index: mesh for index in used if (mesh := read_mesh(document, accessors, index)).primitives}
    places: dict[int | None, int] = {index: place for place, index in enumerate(meshes)}
    return [
        replace(node, mesh=places[node.mesh])
        if node.mesh in places
        else replace(node, mesh=None, skin=None, weights=None)
        for node in nodes
    ], tuple(meshes.values())


def _vrm(document: Document) -> tuple[dict[str, int], float | None]:
    """The humanoid's bones and its facing: VRM 1.0 looks along +Z, and VRM 0.x along −Z."""
    if vrm := extension(document.json, "VRMC_vrm", "VRMC_vrm_animation"):
        bones, facing = vrm.get("humanoid", {}).get("humanBones", {}), 0.0
    elif vrm := extension(document.json, "VRM"):
        bones, facing = {bone["bone"]: bone for bone in vrm.get("humanoid", {}).get("humanBones", ())}, 180.0
    else:
        return {}, None
    # Some exporters list an absent bone with the node -1.
    present = {name: bone["node"] for name, bone in bones.items() if bone.get("node", -1) != -1}
    return {name: document.index("nodes", node) for name, node in present.items()}, facing
