"""Scales a finished GLB without repacking it, so that its height can follow from its footprint."""

from pipeline.gltf.container import open_container, wrap_glb


def resize(glb: bytes, factor: float) -> bytes:
    document, binary = open_container(glb, "the packed model")
    nodes, scene = document["nodes"], document["scenes"][document.get("scene", 0)]
    # A skinned mesh follows its joints alone, and the validator wants it at the top.
    skinned = [top for top in scene["nodes"] if "skin" in nodes[top] and "children" not in nodes[top]]
    nodes.append({"scale": [factor] * 3, "children": [top for top in scene["nodes"] if top not in skinned]})
    scene["nodes"] = [len(nodes) - 1, *skinned]
    return wrap_glb(document, bytes(binary or b""))
