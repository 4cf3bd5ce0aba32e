"""Scales a finished GLB without repacking it, so that its height can follow from its footprint."""

from pipeline.gltf.container import Json, open_container, wrap_glb

_UNCHANGED = {"translation": [0, 0, 0], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}


def resize(glb: bytes, factor: float) -> bytes:
    document, binary = open_container(glb, "the packed model")
    nodes, scene = document["nodes"], document["scenes"][document.get("scene", 0)]
    # A skinned mesh follows its joints alone, and the validator wants it at the top.
    skinned = [top for top in scene["nodes"] if "skin" in nodes[top] and "children" not in nodes[top]]
    for node in nodes:
        _shorten(node)
    for each in (*document["accessors"], *document["bufferViews"]):
        if each.get("byteOffset") == 0:
            del each["byteOffset"]
    nodes.append({"scale": [factor] * 3, "children": [top for top in scene["nodes"] if top not in skinned]})
    scene["nodes"] = [len(nodes) - 1, *skinned]
    return wrap_glb(document, bytes(binary or b""))


def _shorten(node: Json) -> None:
    """Six digits are about all that a 32-bit float holds."""
    for key, unchanged in _UNCHANGED.items():
        if key in node:
            noise = 0 if key == "scale" else 1e-6 * max(map(abs, node[key]))
            node[key] = [float(f"{value:.6g}") if abs(value) > noise else 0 for value in node[key]]
            if node[key] == unchanged:
                del node[key]
