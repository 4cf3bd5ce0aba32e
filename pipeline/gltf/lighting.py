"""A studio's soft lights. Each is a bundle of rays, and each ray is shadowed by a small depth map."""

import numpy as np
from numpy.typing import NDArray

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import unit

# Azimuth from the camera's, elevation and half width (degrees), strength, and rays.
_LIGHTS = ((-30, 46, 20, 0.8, 32), (75, 12, 30, 0.2, 8), (165, 32, 14, 0.8, 8))
_SKY, _SKY_RAYS = 0.47, 64
_BOUNCE = 0.45
"""How much of the sky's light that is shut out comes back, in the surface's own colour."""
_WARMTH = np.array([1.03, 0.99, 0.9])
_SHEEN, _SHEEN_TIGHTNESS = 0.06, 14
_MAP_SIDE, _MAP_POINTS = 160, 70_000
_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)


class Occluder:
    """Points strewn over the faces, so that a depth map costs the same however many faces there are."""

    def __init__(self, corners: Floats, around: Floats) -> None:
        """The maps hold all the points of `around`."""
        self._centre = (around.min(axis=0) + around.max(axis=0)) / 2
        self._texel = float(np.linalg.norm(around - self._centre, axis=1).max() or 1) * 2 / (_MAP_SIDE - 4)
        a, b, c = self.in_texels(corners).swapaxes(0, 1)
        areas = np.cumsum(np.linalg.norm(np.cross(b - a, c - a), axis=1), dtype=float)
        steps = np.arange(_MAP_POINTS if len(areas) else 0) + 0.5
        faces = np.searchsorted(areas, steps / _MAP_POINTS * areas.max(initial=0))
        # Multiples of these two fill a square evenly.
        along = np.outer(steps, (0.7548776662, 0.5698402910)) % 1
        along = np.where(along.sum(axis=1, keepdims=True) > 1, 1 - along, along)
        points = a[faces] + (b - a)[faces] * along[:, :1] + (c - a)[faces] * along[:, 1:]
        self._points = np.ascontiguousarray(points.T, np.float32)

    def in_texels(self, points: Floats) -> Floats:
        return np.asarray((points - self._centre) / self._texel, np.float32)

    def lets_through(self, ray: Floats, points: Floats) -> NDArray[np.bool_]:
        """`points` are in texels, a column each."""
        right = unit(np.cross((0.31, 0.83, 0.46), ray))
        axes = np.array([right, np.cross(ray, right), ray], np.float32)
        depths = np.full(_MAP_SIDE**2, -np.inf, np.float32)
        np.maximum.at(depths, *_on_map(axes @ self._points))
        places, depth = _on_map(axes @ points)
        return np.asarray(depths.take(places) < depth + 0.8)


def _on_map(seen: Floats) -> tuple[NDArray[np.intp], Floats]:
    column, row = (seen[:2] + _MAP_SIDE / 2).clip(0, _MAP_SIDE - 1).astype(np.int32)
    return (row * _MAP_SIDE + column).astype(np.intp), seen[2]


def direction(azimuth: float, elevation: float) -> Floats:
    around, up = np.radians([azimuth, elevation])
    return np.array([np.sin(around) * np.cos(up), np.sin(up), np.cos(around) * np.cos(up)])


def light_surface(
    points: Floats,
    normals: Floats,
    relief: Floats,
    paint: Floats,
    occluder: Occluder,
    azimuth: float,
    toward_camera: Floats,
) -> Floats:
    """The light that leaves each point, a column each. `relief` is the normals as a normal map bends them."""
    lifted = np.ascontiguousarray(occluder.in_texels(points.T).T + normals * 1.3, np.float32)

    def openness(rays: Floats) -> Floats:
        passed, offered = np.zeros((2, normals.shape[1]), np.float32)
        for ray in rays.astype(np.float32):
            slant = np.maximum(ray @ normals, 1e-4)
            passed += slant * occluder.lets_through(ray, lifted)
            offered += slant
        return np.asarray(passed / offered)

    sky = openness(_bundle(np.array([0, 1.0, 0]), 180, _SKY_RAYS))
    direct, sheen = _SKY * sky * (1 + 0.12 * relief[1]), np.zeros(len(sky))
    for turn, rise, width, strength, count in _LIGHTS:
        sun = direction(azimuth + turn, rise)
        lit, slant = strength * openness(_bundle(sun, width, count)), sun @ relief
        # A wide light wraps a little way round the form.
        direct = direct + lit * (slant + np.sqrt(slant**2 + (width / 90) ** 2)) / 2
        sheen += lit * (unit(sun + toward_camera) @ relief).clip(0) ** _SHEEN_TIGHTNESS
    bounced = (_BOUNCE * (1 - sky) + 0.04) * paint
    return np.asarray(paint * (direct * _WARMTH[:, None] + bounced) + _SHEEN * sheen + 0.03 * sky)


def shade_ground(points: Floats, occluder: Occluder, azimuth: float) -> Floats:
    """From 0 in the open to 1 under the model. Its light is high, so that the shadow stays near the feet."""
    rays = np.vstack([_bundle(direction(azimuth - 60, 72), 24, 20), _bundle(np.array([0, 1.0, 0]), 50, 20)])
    lifted = np.ascontiguousarray(occluder.in_texels(points).T)
    shade = 1 - np.mean([occluder.lets_through(ray, lifted) for ray in rays], axis=0)
    return np.asarray(((shade - 0.12) / 0.88).clip(0))


def tone_map(radiance: Floats) -> Floats:
    """Khronos PBR Neutral, which keeps a toy's colours. A column a pixel."""
    least = radiance.min(axis=0)
    colour = radiance - np.where(least < 0.08, least - 6.25 * least**2, 0.04)
    peak = np.maximum(colour.max(axis=0), 0.76)
    eased = 1 - 0.24**2 / (peak - 0.52)
    whitening = 1 - 1 / (0.15 * (peak - eased) + 1)
    return np.asarray(colour * eased / peak * (1 - whitening) + eased * whitening)


def _bundle(middle: Floats, half_width: float, count: int) -> Floats:
    """Directions spread evenly over a cone."""
    steps = np.arange(count)
    along = 1 - (steps + 0.5) / count * (1 - np.cos(np.radians(half_width)))
    right = unit(np.cross((0.6, 0, 0.8), middle))
    turns = steps[:, None] * _GOLDEN_ANGLE
    around = np.cos(turns) * right + np.sin(turns) * np.cross(middle, right)
    return np.asarray(along[:, None] * middle + np.sqrt(1 - along**2)[:, None] * around)
