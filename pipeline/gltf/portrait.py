"""A product shot of a static model, with soft shadows, in numpy alone."""

from dataclasses import dataclass

import numpy as np
import PIL.Image
import PIL.ImageFilter

from pipeline.gltf.lighting import Occluder, direction, light_surface, shade_ground, tone_map
from pipeline.gltf.model import Floats, Model
from pipeline.gltf.paint import Figure
from pipeline.gltf.view import Window, facing_normals, look, view_axes

_SAMPLES = 3
_SHADOW_PIXELS = 128
_SHADOW_FADE = 0.07
"""The share of the picture's side over which a shadow fades, so that no edge cuts it."""


@dataclass(frozen=True)
class Camera:
    azimuth: float = -30
    """Degrees from +Z toward +X. The lights keep their places beside the camera."""
    elevation: float = 11
    distance: float = 6
    """In radii of the model. Infinity gives no perspective."""
    fill: float = 0.94
    """How much of the picture the model spans, unless a window is given."""


@dataclass(frozen=True)
class Shot:
    picture: PIL.Image.Image
    coverage: PIL.Image.Image
    """The model's own alpha, with no shadow."""


@dataclass(frozen=True)
class _Lens:
    axes: Floats
    centre: Floats
    convergence: float
    """One over the camera's distance."""

    def project(self, points: Floats) -> Floats:
        """Rightward, downward and nearer. All three vary linearly across a triangle's image."""
        seen = (points - self.centre) @ self.axes.T
        return np.asarray(seen / (1 - seen[:, 2:] * self.convergence))

    def on_ground(self, places: Floats) -> Floats:
        """The points of y = 0 that show at these places."""
        start = places @ self.axes[:2]
        onward = start * self.convergence - self.axes[2]
        reach = (start + self.centre)[:, 1:2] / np.maximum(-onward[:, 1:2], 1e-4)
        return np.asarray(self.centre + start + onward * reach)


def portrait(model: Model, side: int, camera: Camera | None = None) -> PIL.Image.Image:
    """`model` is static, with one mesh."""
    return photograph(model, side, camera or Camera()).picture


def photograph(
    model: Model, side: int, camera: Camera, *, ground_shadow: float = 0, window: Window | None = None
) -> Shot:
    """`ground_shadow` is the opacity of the deepest shadow on y = 0. A window is counted from the origin."""
    figure = Figure(model)
    points = figure.positions.T[np.unique(figure.triangles)]
    centre = np.zeros(3) if window else (points.min(axis=0) + points.max(axis=0)) / 2
    radius = float(np.linalg.norm(points - centre, axis=1).max()) or 1
    axes = view_axes(direction(camera.azimuth, camera.elevation))
    lens = _Lens(axes, centre, 1 / (camera.distance * radius))
    window = window or _fitted(lens.project(points), side, camera.fill)
    occluder = Occluder(figure.solid_corners(), points)
    view = look(figure, lens.project(figure.positions.T), window, _SAMPLES, lens.convergence)
    radiance = figure.glow(view.points) + light_surface(
        figure.places(view.points),
        facing_normals(figure.normals(view.points), axes[2]),
        facing_normals(figure.relief(view.points), axes[2]),
        figure.colours(view.points)[:3],
        occluder,
        camera.azimuth,
        axes[2],
    )
    picture = view.picture(tone_map(view.mean(radiance)))
    coverage = picture.getchannel("A")
    if ground_shadow:
        ground = PIL.Image.new("RGBA", picture.size)
        ground.putalpha(_shadow(lens, window, occluder, camera.azimuth, ground_shadow))
        picture = PIL.Image.alpha_composite(ground, picture)
    return Shot(picture, coverage)


def _fitted(seen: Floats, side: int, fill: float) -> Window:
    """Feet on the same line for all, so that pictures stand side by side."""
    low, high = seen[:, :2].min(axis=0), seen[:, :2].max(axis=0)
    span = float((high - low).max()) or 1
    return Window((side, side), ((low[0] + high[0]) / 2, high[1] - span / 2), fill * side / span)


def _shadow(lens: _Lens, window: Window, occluder: Occluder, azimuth: float, depth: float) -> PIL.Image.Image:
    ticks = (np.arange(_SHADOW_PIXELS) + 0.5) / _SHADOW_PIXELS - 0.5
    grid = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
    shade = shade_ground(
        lens.on_ground(grid * window.pixels / window.zoom + window.middle), occluder, azimuth
    )
    fade = ((0.49 - np.abs(grid)) / _SHADOW_FADE).clip(0, 1).prod(axis=1)
    alpha = (shade * fade * depth * 255).astype(np.uint8).reshape(_SHADOW_PIXELS, -1)
    blurred = PIL.Image.fromarray(alpha).filter(PIL.ImageFilter.GaussianBlur(1.5))
    return blurred.resize(window.pixels, PIL.Image.Resampling.BILINEAR)
