"""Small, quick pictures of a model's poses: plainly lit, with no shadow or perspective."""

import numpy as np
import PIL.Image

from pipeline.gltf.model import Floats
from pipeline.gltf.paint import Figure
from pipeline.gltf.view import Window, facing_normals, look, view_axes

_SAMPLES = 2
_SUN = np.array([-0.52, -0.58, 0.63])
"""Rightward, downward and nearer, so that it keeps its place beside the camera."""


def sketch(figure: Figure, toward_camera: Floats, window: Window) -> PIL.Image.Image:
    """What lies outside the window is cut off."""
    axes = view_axes(toward_camera)
    view = look(figure, (axes @ figure.positions).T, window, _SAMPLES)
    normals = facing_normals(figure.normals(view.points), axes[2])
    light = 0.42 + 0.14 * normals[1] + 0.62 * (_SUN @ axes @ normals).clip(0)
    return view.picture(view.mean(figure.colours(view.points)[:3] * light + figure.glow(view.points)))
