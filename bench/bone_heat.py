"""Blender's automatic weights, as a process of its own.

`weights IN.npz OUT.npy` weights a mesh for given bones.
`file IN.glb BONES.npz OUT.glb` imports, weights and exports.
"""

import sys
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
    _bind([part for part in bpy.context.scene.objects if part.type == "MESH"], np.load(bones))
    bpy.ops.export_scene.gltf(filepath=target)


if __name__ == "__main__":
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if sys.argv[1] == "weights":
        _weights(*sys.argv[2:])
    else:
        _file(*sys.argv[2:])
