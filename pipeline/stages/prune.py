"""Leaves out what the clips and the matte materials do not use, where gltfpack would keep it."""

from copy import deepcopy
from dataclasses import replace

import numpy as np

from pipeline.gltf.model import Clip, Floats, Mesh, Model, Node, Primitive, Track
from pipeline.gltf.morphs import morphed
from pipeline.gltf.read_materials import texture_slots
from pipeline.rig.roles import GRIP


def prune(model: Model) -> Model:
    return _unnamed(_tidy_vertices(_bake_still_morphs(model)))


def _bake_still_morphs(model: Model) -> Model:
    """An avatar brings dozens of facial targets, and a browser pays for each on every frame."""
    nodes, meshes, moving = list(model.nodes), list(model.meshes), {}
    for index, node in enumerate(model.nodes):
        if node.mesh is None or node.weights is None:
            continue
        tracks = [track for clip in model.clips for track in clip.tracks if _morphs(track, index)]
        keys = np.vstack([node.weights, *(track.values for track in tracks)])
        kept = moving[index] = np.flatnonzero(np.ptp(keys, axis=0) > 1e-4)
        still = node.weights.copy()
        still[kept] = 0
        parts = (
            replace(morphed(part, still), targets=tuple(_target(part, number) for number in kept))
            for part in model.meshes[node.mesh].primitives
        )
        nodes[index] = replace(node, mesh=len(meshes), weights=node.weights[kept] if len(kept) else None)
        meshes.append(Mesh("", tuple(parts)))

    def narrowed(clip: Clip) -> Clip:
        others = [track for track in clip.tracks if track.path != "weights"]
        morphs = [
            replace(track, values=track.values[:, kept])
            for node, kept in moving.items()
            for track in clip.tracks
            if _morphs(track, node) and len(kept)
        ]
        return replace(clip, tracks=(*others, *morphs))

    shown = {
        mesh: place for place, mesh in enumerate(dict.fromkeys(n.mesh for n in nodes if n.mesh is not None))
    }
    return replace(
        model,
        nodes=tuple(node if node.mesh is None else replace(node, mesh=shown[node.mesh]) for node in nodes),
        meshes=tuple(meshes[mesh] for mesh in shown),
        clips=tuple(map(narrowed, model.clips)),
    )


def _morphs(track: Track, node: int) -> bool:
    return track.path == "weights" and track.node == node


def _target(part: Primitive, number: int) -> dict[str, Floats]:
    return part.targets[number] if number < len(part.targets) else {}


def _tidy_vertices(model: Model) -> Model:
    """Three.js reads only the first four sets of texture coordinates, so the used ones are renumbered
    from 0.
    """
    slots = [[owner[key] for owner, key in texture_slots(material)] for material in model.materials]
    used = [sorted({slot.get("texCoord", 0) for slot in each}) for each in slots]

    def tidy(part: Primitive) -> Primitive:
        attributes = {
            name: values for name, values in part.attributes.items() if not name.startswith("TEXCOORD")
        }
        for place, number in enumerate(() if part.material is None else used[part.material]):
            attributes[f"TEXCOORD_{place}"] = part.attributes[f"TEXCOORD_{number}"]
        if "NORMAL" in attributes:
            attributes["NORMAL"] = _unit_normals(part)
        return replace(part, attributes=attributes)

    materials = deepcopy(model.materials)
    for material, numbers in zip(materials, used, strict=True):
        for owner, key in texture_slots(material):
            owner[key]["texCoord"] = numbers.index(owner[key].get("texCoord", 0))
    meshes = tuple(replace(mesh, primitives=tuple(map(tidy, mesh.primitives))) for mesh in model.meshes)
    return replace(model, meshes=meshes, materials=materials)


def _unit_normals(part: Primitive) -> Floats:
    """A normal of zero length would be drawn black, so it takes that of its faces."""
    normals = part.attributes["NORMAL"].astype(np.float64)
    if (lost := ~normals.any(axis=1)).any():
        a, b, c = part.attributes["POSITION"].astype(np.float64)[part.triangles.T]
        around = np.zeros_like(normals)
        np.add.at(around, part.triangles.T, np.cross(b - a, c - a))
        normals[lost] = around[lost]
        normals[~normals.any(axis=1)] = (0, 1, 0)
    return np.asarray(normals / np.linalg.norm(normals, axis=1, keepdims=True))


def _unnamed(model: Model) -> Model:
    """gltfpack keeps every named node and will not merge its mesh with others, so only bones and the
    grip keep theirs.
    """
    joints = {joint for skin in model.skins for joint in skin.joints}
    joints |= {track.node for clip in model.clips for track in clip.tracks}

    def named(index: int, node: Node) -> Node:
        return (
            node if node.name == GRIP or (index in joints and node.skin is None) else replace(node, name="")
        )

    return replace(model, nodes=tuple(named(index, node) for index, node in enumerate(model.nodes)))
