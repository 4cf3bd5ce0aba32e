"""The node tree, showing only the meshes of one scene."""

from typing import Any

import numpy as np

from pipeline.gltf.document import Document, extension
from pipeline.gltf.limits import MAX_NODES, require_count
from pipeline.gltf.model import Floats, Json, Node
from pipeline.gltf.transforms import decompose


def read_nodes(document: Document) -> list[Node]:
    nodes = document.all("nodes")
    require_count(document.name, "nodes", len(nodes), MAX_NODES, "Export the character alone.")
    parents = _parents(document)
    _refuse_cycles(document, parents)
    shown = _shown(document, parents)
    return [_node(document, index, parents[index], index in shown) for index in range(len(nodes))]


def _parents(document: Document) -> list[int | None]:
    parents: list[int | None] = [None] * len(document.all("nodes"))
    for index, node in enumerate(document.all("nodes")):
        for child in node.get("children") or ():
            if parents[document.index("nodes", child)] not in (None, index):
                raise document.damaged(
                    f"its nodes form a cycle or share a child: {_label(document, child)} has two parents"
                )
            parents[child] = index
    return parents


def _refuse_cycles(document: Document, parents: list[int | None]) -> None:
    roots = [index for index, parent in enumerate(parents) if parent is None]
    reached = set(_descend(document, roots, skip_hidden=False))
    for index in range(len(parents)):
        if index not in reached:
            raise document.damaged(f"its nodes form a cycle, at or above {_label(document, index)}")


def _shown(document: Document, parents: list[int | None]) -> set[int]:
    """The default scene; or, if that shows no mesh, the first that does."""
    scenes = document.all("scenes")
    default = [document.at("scenes", document.json.get("scene", 0))] if scenes else []
    everything = {"nodes": [index for index, parent in enumerate(parents) if parent is None]}
    for scene in (*default, *scenes, everything):
        roots = {document.index("nodes", root) for root in scene.get("nodes") or ()}
        shown = _descend(document, list(roots), skip_hidden=True)
        if any("mesh" in document.at("nodes", index) for index in shown):
            return set(shown)
    return set()


def _descend(document: Document, roots: list[int], *, skip_hidden: bool) -> list[int]:
    found, pending = [], list(roots)
    while pending:
        node = document.at("nodes", index := pending.pop())
        if not (skip_hidden and (extension(node, "KHR_node_visibility") or {}).get("visible") is False):
            found.append(index)
            pending.extend(set(node.get("children") or ()))
    return found


def _node(document: Document, index: int, parent: int | None, shown: bool) -> Node:
    node = document.at("nodes", index)

    def numbers(values: Any, count: int) -> Floats:
        array = np.array(values, np.float64).reshape(count)
        if not (np.abs(array) < np.finfo(np.float32).max).all():
            raise document.damaged(f"there is a NaN or an infinite number in {_label(document, index)}")
        return array

    if "matrix" in node:
        translation, rotation, scale = decompose(numbers(node["matrix"], 16).reshape(4, 4).T)
    else:
        translation = numbers(node.get("translation", (0, 0, 0)), 3)
        rotation = numbers(node.get("rotation", (0, 0, 0, 1)), 4)
        scale = numbers(node.get("scale", (1, 1, 1)), 3)
    length = np.linalg.norm(rotation)
    rotation = rotation / length if length > 0 else np.array([0.0, 0.0, 0.0, 1.0])
    mesh = document.optional_index("meshes", node.get("mesh"))
    skin = document.optional_index("skins", node.get("skin"))
    name = str(node.get("name") or "")
    if mesh is None or not shown:
        return Node(name, parent, translation, rotation, scale)
    weights = _morph_weights(node, document.at("meshes", mesh))
    return Node(
        name, parent, translation, rotation, scale, mesh, skin, numbers(weights, -1) if weights else None
    )


def _morph_weights(node: Json, mesh: Json) -> list[float]:
    count = max((len(primitive.get("targets", ())) for primitive in mesh["primitives"]), default=0)
    stated = list(node.get("weights") or mesh.get("weights") or ())
    return (stated + [0.0] * count)[:count]


def _label(document: Document, index: int) -> str:
    return f"node {document.at('nodes', index).get('name') or index}"
