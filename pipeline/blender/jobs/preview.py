"""Renders a character's portrait."""

from pathlib import Path

import bpy
import numpy as np
from numpy.typing import NDArray

from pipeline.blender.jobs import portrait_scene
from pipeline.blender.jobs.opening import open_scene
from pipeline.support.errors import InputError


def run(source: Path, folder: Path, tints: dict[str, str], pixels: int) -> dict[str, str]:
    open_scene(source)
    bpy.context.scene.frame_set(0)
    points = _posed_points()
    if len(points) == 0:
        raise InputError(source, "it has no mesh to show.", "Export the character with its mesh.")
    portrait_scene.frame(points)
    portrait_scene.light(tints)
    portrait_scene.render(folder / "preview.png", pixels)
    return {}


def _posed_points() -> NDArray[np.float64]:
    clouds = [np.empty((0, 3))]
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        if instance.object.type == "MESH":
            vertices, matrix = instance.object.data.vertices, np.array(instance.matrix_world)
            local = np.empty(len(vertices) * 3, np.float32)
            vertices.foreach_get("co", local)
            clouds.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return np.concatenate(clouds)
