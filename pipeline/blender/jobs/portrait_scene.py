"""A product shot of whatever stands in the scene, facing Blender's -Y."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Color, Vector
from numpy.typing import NDArray

CAMERA_AZIMUTH, CAMERA_ELEVATION = -30, 11
CAMERA_DISTANCE_IN_RADII = 6.0
FILL = 0.94
SAMPLES = 24
# Tint, azimuth, elevation, strength and softness (degrees). Suns light a model of any size alike.
SUNS = (
    ("warm", -58, 46, 2.9, 35),
    ("cool", 45, 12, 0.7, 60),
    ("warm", 135, 32, 3.6, 25),
)
AMBIENT = 0.5


def linear_colour(code: str) -> tuple[float, float, float]:
    red, green, blue = Color([byte / 255 for byte in bytes.fromhex(code[1:])]).from_srgb_to_scene_linear()
    return red, green, blue


def light(tints: Mapping[str, str]) -> None:
    scene = bpy.context.scene
    scene.world = bpy.data.worlds.new("studio")
    scene.world.use_nodes = True
    sky = scene.world.node_tree.nodes["Background"]
    sky.inputs["Color"].default_value = (*linear_colour(tints["bounce"]), 1)
    sky.inputs["Strength"].default_value = AMBIENT
    for tint, azimuth, elevation, strength, softness in SUNS:
        sun = bpy.data.lights.new("sun", "SUN")
        sun.color, sun.energy, sun.angle = linear_colour(tints[tint]), strength, math.radians(softness)
        _place(sun, _direction(azimuth, elevation))


def frame(points: NDArray[np.float64]) -> None:
    """Fits the outline that the camera sees, so that wide and long characters fill the picture too."""
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    distance = CAMERA_DISTANCE_IN_RADII * np.linalg.norm(points - centre, axis=1).max()
    lens = bpy.data.cameras.new("camera")
    lens.clip_start, lens.clip_end = distance / 2, distance * 2
    camera = bpy.context.scene.camera = _place(lens, _direction(CAMERA_AZIMUTH, CAMERA_ELEVATION))
    camera.location = Vector(centre) + camera.location * distance
    seen = (points - np.array(camera.location)) @ np.array(camera.rotation_euler.to_matrix())
    flat = seen[:, :2] / -seen[:, 2:]
    low, high = flat.min(axis=0), flat.max(axis=0)
    span = (high - low).max() / FILL
    lens.lens = lens.sensor_width / span
    lens.shift_x = (low[0] + high[0]) / 2 / span
    # Feet on the same line for all, so that previews stand side by side.
    lens.shift_y = low[1] / span + FILL / 2


def render(target: Path, pixels: int) -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.samples = SAMPLES
    scene.cycles.max_bounces = 4
    scene.cycles.caustics_reflective = scene.cycles.caustics_refractive = False
    scene.cycles.denoising_prefilter = "FAST"
    scene.cycles.filter_width = 1.2
    scene.render.resolution_x = scene.render.resolution_y = pixels
    scene.render.film_transparent = True
    # Dither is noise to a PNG encoder, and the default view transform greys a toy's colours.
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Khronos PBR Neutral"
    scene.render.image_settings.color_mode = "RGBA"
    scene.render.filepath = str(target)
    bpy.ops.render.render(write_still=True)


def _direction(azimuth: float, elevation: float) -> Any:
    around, up = math.radians(azimuth), math.radians(elevation)
    return Vector((math.sin(around) * math.cos(up), -math.cos(around) * math.cos(up), math.sin(up)))


def _place(data: Any, position: Any) -> Any:
    """Adds a light or a camera that looks toward the origin."""
    placed = bpy.data.objects.new(data.name, data)
    placed.location, placed.rotation_euler = position, position.to_track_quat("Z", "Y").to_euler()
    bpy.context.scene.collection.objects.link(placed)
    return placed
