"""Renders a character's portrait."""

import json
import struct
from pathlib import Path

import bpy
import numpy as np
from numpy.typing import NDArray

from pipeline.blender.jobs import studio
from pipeline.blender.jobs.opening import open_scene
from pipeline.errors import InputError


def run(source: Path, folder: Path, tints: dict[str, str], pixels: int) -> dict[str, str]:
    idling = folder / "idle.glb"
    idling.write_bytes(_with_idle_only(source.read_bytes()))
    open_scene(idling)
    bpy.context.scene.frame_set(0)
    points = _posed_points()
    if len(points) == 0:
        raise InputError(source, "it has no mesh to show.", "Export the character with its mesh.")
    studio.frame(points)
    studio.light(tints)
    studio.render(folder / "preview.png", pixels)
    return {}


def _with_idle_only(glb: bytes) -> bytes:
    """Blender plays a file's first clip, and that clip's pose lingers on the bones that idle leaves alone."""
    (length,) = struct.unpack_from("<I", glb, 12)
    document = json.loads(glb[20 : 20 + length])
    if idle := [clip for clip in document.pop("animations", []) if clip.get("name") == "idle"]:
        document["animations"] = idle
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + glb[20 + length :]
    return glb[:8] + struct.pack("<I", 12 + len(chunks)) + chunks


def _posed_points() -> NDArray[np.float64]:
    clouds = [np.empty((0, 3))]
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        if instance.object.type == "MESH":
            vertices, matrix = instance.object.data.vertices, np.array(instance.matrix_world)
            local = np.empty(len(vertices) * 3, np.float32)
            vertices.foreach_get("co", local)
            clouds.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return np.concatenate(clouds)
