"""Blender's automatic weights, as a process of its own.

`weights IN.npz OUT.npy` weights a mesh for given bones.
`file IN.glb BONES.npz OUT.glb` imports, weights and exports, and prints the share that it weighted.
`closed IN.glb TRIANGLES OUT.glb` makes one closed surface of a mesh, on which its weighting works.
"""

import sys
from collections.abc import Callable
from typing import Any

import bpy
import numpy as np


def _bind(meshes: list[Any], given: Any) -> None:
    rig = bpy.data.objects.new("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for number, (head, tail) in enumerate(zip(given["heads"], given["tails"], strict=True)):
        bone = rig.data.edit_bones.new(str(number))
        bone.head, bone.tail = head, tail
    bpy.ops.object.mode_set(mode="OBJECT")
    for part in (*meshes, rig):
        part.select_set(True)
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")


def _weights(source: str, target: str) -> None:
    given, mesh = np.load(source), bpy.data.meshes.new("Body")
    mesh.from_pydata(given["points"].tolist(), [], given["triangles"].tolist())
    body = bpy.data.objects.new("Body", mesh)
    bpy.context.scene.collection.objects.link(body)
    _bind([body], given)
    weights = np.zeros((len(mesh.vertices), len(given["heads"])), np.float32)
    for vertex in mesh.vertices:
        for group in vertex.groups:
            weights[vertex.index, int(body.vertex_groups[group.group].name)] = group.weight
    np.save(target, weights)


def _file(source: str, bones: str, target: str) -> None:
    bpy.ops.import_scene.gltf(filepath=source)
    (body,) = (part for part in bpy.context.scene.objects if part.type == "MESH")
    _bind([body], np.load(bones))
    bpy.ops.export_scene.gltf(filepath=target)
    vertices = body.data.vertices
    print(np.mean([len(vertices[index].groups) > 0 for index in range(0, len(vertices), 100)]))


def _closed(source: str, triangles: str, target: str) -> None:
    bpy.ops.import_scene.gltf(filepath=source, merge_vertices=True)
    (body,) = (part for part in bpy.context.scene.objects if part.type == "MESH")
    body.modifiers.new("close", "REMESH").voxel_size = max(body.dimensions) / 220
    quads = len(body.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.polygons)
    body.modifiers.new("thin", "DECIMATE").ratio = int(triangles) / (2 * quads)
    body.modifiers["close"].use_smooth_shade = True
    bpy.ops.export_scene.gltf(filepath=target, export_apply=True)


if __name__ == "__main__":
    bpy.ops.wm.read_factory_settings(use_empty=True)
    jobs: dict[str, Callable[..., None]] = {"weights": _weights, "file": _file, "closed": _closed}
    jobs[sys.argv[1]](*sys.argv[2:])
