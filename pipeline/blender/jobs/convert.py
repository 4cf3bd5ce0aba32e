"""Turns whatever Blender can open into a plain GLB."""

from pathlib import Path
from typing import Any

import bpy

from pipeline.blender.jobs.opening import open_scene
from pipeline.blender.jobs.side_files import linked_libraries, locate_textures


def run(source: Path, folder: Path) -> dict[str, list[str]]:
    open_scene(source)
    libraries = linked_libraries(source)
    _remove_helpers()
    textures, missing = locate_textures(source)
    for rig in (part for part in bpy.context.scene.objects if part.type == "ARMATURE"):
        _make_exportable(rig)
    _export(folder / "converted.glb")
    return {
        "side_files": [str(path) for path in (*libraries, *textures)],
        "missing": missing,
    }


def _remove_helpers() -> None:
    parts = bpy.context.scene.objects
    shapes = {bone.custom_shape for part in parts if part.pose for bone in part.pose.bones}
    for part in [part for part in parts if part in shapes or part.type in ("CAMERA", "LIGHT")]:
        bpy.data.objects.remove(part)


def _make_exportable(rig: Any) -> None:
    """Undoes the states that a rig gets saved in, and which would lose its bones or its actions."""
    rig.hide_render = rig.hide_viewport = False
    rig.data.pose_position = "POSE"
    animation = rig.animation_data_create()
    animation.use_tweak_mode = False
    # With several rigs in a scene, the exporter sees only the actions that are stashed on one.
    stashed = {strip.action for track in animation.nla_tracks for strip in track.strips}
    bones = tuple(bone.path_from_id() for bone in rig.pose.bones)
    for action in bpy.data.actions:
        moves_rig = any(curve.data_path.startswith(bones) for curve in action.fcurves)
        if moves_rig and action not in stashed and action != animation.action:
            track = animation.nla_tracks.new()
            track.strips.new(action.name, int(action.frame_range[0]), action)
            track.mute = True


def _export(target: Path) -> None:
    bpy.ops.export_scene.gltf(
        filepath=str(target),
        export_format="GLB",
        use_active_scene=True,
        use_renderable=True,
        export_apply=True,
        export_animation_mode="ACTIONS",
        export_anim_slide_to_zero=True,
    )
