"""Assembles a figure in Blender and writes it the way Tripo does: facing +X, about one unit tall."""

import itertools
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from .figure import Figure
from .motion import Clip
from .posing import Pose
from .shells import joined
from .skeleton import Skeleton

# The slash, at 0.42 s, is then a whole number of frames.
FRAMES_PER_SECOND = 50
ROUGHNESS = 0.55


def export(figure: Figure, clips: Sequence[Clip], target: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    height = max(shell.points[:, 2].max() for shell, _ in figure.parts)
    to_tripo = Matrix.Rotation(-math.pi / 2, 4, "Z") @ Matrix.Scale(1 / height, 4)
    rig = _rig(figure.skeleton, to_tripo)
    body = _body(figure, target.stem, to_tripo)
    _bind(body, rig, figure)
    for clip in clips:
        _animate(rig, figure.skeleton, clip, to_tripo)
    bpy.ops.export_scene.gltf(
        filepath=str(target),
        export_animation_mode="ACTIONS",
        export_optimize_animation_keep_anim_armature=False,
        export_texcoords=False,
    )


def _linked(name: str, data: Any) -> Any:
    added = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(added)
    return added


def _rig(skeleton: Skeleton, to_tripo: Any) -> Any:
    rig = bpy.context.view_layer.objects.active = _linked("Armature", bpy.data.armatures.new("Armature"))
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in skeleton.items():
        added = rig.data.edit_bones.new(name)
        added.head, added.tail = to_tripo @ Vector(bone.head), to_tripo @ Vector(bone.tail)
        added.parent = rig.data.edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def _body(figure: Figure, name: str, to_tripo: Any) -> Any:
    shell = joined(shell for shell, _ in figure.parts)
    shell = shell.warped(lambda points: points @ np.array(to_tripo.to_3x3()).T)
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(shell.points.tolist(), [], shell.triangles.tolist(), shade_flat=False)
    mesh.normals_split_custom_set_from_vertices(shell.normals.tolist())
    opaque = np.column_stack([shell.colours, np.ones(len(shell.colours))])
    mesh.color_attributes.new("paint", "FLOAT_COLOR", "POINT").data.foreach_set("color", opaque.ravel())
    mesh.materials.append(_vinyl())
    return _linked(name, mesh)


def _vinyl() -> Any:
    material = bpy.data.materials.new("vinyl")
    material.use_nodes = material.use_backface_culling = True
    paint = material.node_tree.nodes.new("ShaderNodeVertexColor")
    paint.layer_name = "paint"
    surface = material.node_tree.nodes["Principled BSDF"]
    surface.inputs["Roughness"].default_value = ROUGHNESS
    material.node_tree.links.new(paint.outputs["Color"], surface.inputs["Base Color"])
    return material


def _bind(body: Any, rig: Any, figure: Figure) -> None:
    body.parent = body.modifiers.new("skin", "ARMATURE").object = rig
    groups = {name: body.vertex_groups.new(name=name) for name in figure.skeleton}
    start = 0
    for shell, weights in figure.parts:
        for bone, shares in weights.items():
            for index in np.flatnonzero(shares > 0.004):
                groups[bone].add([start + int(index)], shares[index], "REPLACE")
        start += len(shell.points)


def _animate(rig: Any, skeleton: Skeleton, clip: Clip, to_tripo: Any) -> None:
    frames = round(clip.seconds * FRAMES_PER_SECOND)
    poses = [Pose(skeleton) for _ in range(frames + 1)]
    for frame, pose in enumerate(poses):
        clip.move(pose, frame / frames)
        pose.shift("Root", (0, clip.speed * frame / FRAMES_PER_SECOND, 0))
    action = rig.animation_data_create().action = bpy.data.actions.new(clip.name)
    for bone in rig.pose.bones:
        into_bone = bone.bone.matrix_local.to_3x3().transposed().to_4x4() @ to_tripo
        keys = [(into_bone @ pose.changes[bone.name] @ into_bone.inverted()).decompose() for pose in poses]
        for (_, earlier, _), (_, later, _) in itertools.pairwise(keys):
            later.make_compatible(earlier)
        for column, channel in enumerate(("location", "rotation_quaternion", "scale")):
            for index, values in enumerate(np.array([key[column] for key in keys]).T):
                curve = action.fcurve_ensure_for_datablock(rig, bone.path_from_id(channel), index=index)
                curve.keyframe_points.add(len(values))
                curve.keyframe_points.foreach_set("co", np.ravel(list(enumerate(values.round(5)))))
                curve.update()
