"""Figures with something more in their file: props, specks, or other figures."""

from dataclasses import replace

import numpy as np

from devtools.figures import HUMANOID, placed
from pipeline.gltf.model import Mesh, Node, Primitive

_CORNERS = np.array(list(np.ndindex(2, 2, 2)), np.float32) - 0.5
_SIDES = np.array(
    [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)], np.uint32
)


def with_box(model, name, parent, at, size):
    part = Primitive({"POSITION": _CORNERS * np.float32(size)}, _SIDES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3))
    node = Node(name, parent, np.array(at, float), mesh=len(model.meshes))
    return replace(model, nodes=(*model.nodes, node), meshes=(*model.meshes, Mesh(name, (part,))))


def holding(model, *names):
    for name in names:
        model = with_box(model, name, list(HUMANOID).index("RightHand"), (-0.05, 0, 0.2), (0.05, 0.05, 0.6))
    return model


def with_triangles(model, corners):
    """In the body's own mesh, on its first bone."""
    part, points = model.meshes[0].primitives[0], np.array(corners, np.float32).reshape(-1, 3)
    added = {name: values[[0] * len(points)] for name, values in part.attributes.items()} | {
        "POSITION": points
    }
    faces = np.arange(len(points), dtype=np.uint32).reshape(-1, 3) + len(part.attributes["POSITION"])
    attributes = {name: np.concatenate([values, added[name]]) for name, values in part.attributes.items()}
    part = replace(part, attributes=attributes, triangles=np.concatenate([part.triangles, faces]))
    return replace(model, meshes=(Mesh("Body", (part,)), *model.meshes[1:]))


def side_by_side(models, apart):
    nodes, skins, clips = [], [], []
    for number, each in enumerate(models):
        model, first = placed(each, shift=(number * apart, 0, 0)), len(nodes)
        for node in model.nodes:
            own = {} if node.mesh is None else {"mesh": number, "skin": number}
            nodes.append(replace(node, parent=None if node.parent is None else node.parent + first, **own))
        skins.append(replace(model.skins[0], joints=tuple(joint + first for joint in model.skins[0].joints)))
        clips += [
            replace(clip, tracks=tuple(replace(track, node=track.node + first) for track in clip.tracks))
            for clip in model.clips
        ]
    meshes = tuple(model.meshes[0] for model in models)
    return replace(models[0], nodes=tuple(nodes), meshes=meshes, skins=tuple(skins), clips=tuple(clips))
