"""A product shot of a static model, with soft shadows, in numpy alone."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import PIL.Image
import PIL.ImageFilter
from numpy.typing import NDArray

from pipeline.gltf.lighting import Occluder, direction, light_surface, shade_ground, tone_map
from pipeline.gltf.model import Floats, Json, Model, Primitive
from pipeline.gltf.rasterise import Window, between, colours_at, texels_of, view_axes
from pipeline.gltf.transforms import unit

_OVERSAMPLING = 2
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
    parts = model.meshes[0].primitives
    corners = np.concatenate([part.attributes["POSITION"][part.triangles] for part in parts])
    points = corners.reshape(-1, 3)
    centre = np.zeros(3) if window else (points.min(axis=0) + points.max(axis=0)) / 2
    radius = float(np.linalg.norm(points - centre, axis=1).max()) or 1
    axes = view_axes(direction(camera.azimuth, camera.elevation))
    lens = _Lens(axes, centre, 1 / (camera.distance * radius))
    window = window or _fitted(lens.project(points), side, camera.fill)
    occluder = Occluder(corners)
    pixels, surface = _visible_surface(model, lens, window)
    large = side * _OVERSAMPLING
    rows, columns = np.divmod(pixels, large)
    # Each of a pixel's samples takes its own share of the rays, and the pixel averages them.
    share = rows % _OVERSAMPLING * _OVERSAMPLING + columns % _OVERSAMPLING
    radiance = light_surface(*surface, share, _OVERSAMPLING**2, occluder, camera.azimuth, axes[2])
    place = rows // _OVERSAMPLING * side + columns // _OVERSAMPLING
    counts = np.bincount(place, minlength=side * side)
    sums = np.column_stack([np.bincount(place, channel, side * side) for channel in radiance.T])
    encoded, drawn = np.zeros((side * side, 4), np.uint8), counts > 0
    encoded[drawn, :3] = (tone_map(sums[drawn] / counts[drawn, None]) * 255).round()
    encoded[:, 3] = counts * 255 // _OVERSAMPLING**2
    picture = PIL.Image.fromarray(encoded.reshape(side, side, 4))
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


def _visible_surface(
    model: Model, lens: _Lens, window: Window
) -> tuple[NDArray[Any], tuple[Floats, Floats, Floats]]:
    """The samples that the model covers, and its point, normal and colour at each."""
    parts, side = model.meshes[0].primitives, window.pixels[0] * _OVERSAMPLING
    texels = [texels_of(model, material) for material in model.materials]
    starts = np.cumsum([0, *(len(part.triangles) for part in parts)])
    seen = [lens.project(part.attributes["POSITION"]) for part in parts]
    depths = np.concatenate([each[:, 2] for each in seen])
    screens = [(each[:, :2] - window.middle) * window.zoom * _OVERSAMPLING + side / 2 for each in seen]

    def paint(part: Primitive) -> tuple[Json, Floats | None]:
        return (
            ({}, None) if part.material is None else (model.materials[part.material], texels[part.material])
        )

    def shares_at(index: int, faces: NDArray[Any], pixels: NDArray[Any]) -> Floats:
        triangles = parts[index].triangles
        weights = 1 + seen[index][triangles, 2, None] * lens.convergence
        planes = (_share_planes(screens[index][triangles]) * weights).astype(np.float32)
        shares = _on_planes(planes, screens[index][triangles[:, 0]], faces, pixels, side).clip(1e-6)
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))

    # Depth in the high bits and the face in the low ones, so that one maximum finds both.
    nearest = np.full(side * side, -1, np.int64)
    for index, part in enumerate(parts):
        outlines = screens[index][part.triangles]
        depth = (seen[index][part.triangles, 2] - depths.min()) / (np.ptp(depths) or 1)
        planes = np.einsum("fc,fcp->fp", depth, _share_planes(outlines))[:, None]
        faces, pixels = _covered(outlines, side)
        material, texture = paint(part)
        if "alphaMode" in material:
            # Transparency is drawn as a cut-out, which needs no sorting of faces.
            colours = colours_at(
                part, material, texture, part.triangles[faces], shares_at(index, faces, pixels)
            )
            solid = colours[:, 3] >= material.get("alphaCutoff", 0.4)
            faces, pixels = faces[solid], pixels[solid]
        levels = (_on_planes(planes, outlines[:, 0], faces, pixels, side)[:, 0].clip(0, 1) * 2**30).astype(
            np.int64
        )
        np.maximum.at(nearest, pixels, levels << 32 | faces + starts[index])
    covered = np.flatnonzero(nearest >= 0)
    winners, found = nearest[covered] & 0xFFFFFFFF, []
    for index, part in enumerate(parts):
        own = (winners >= starts[index]) & (winners < starts[index + 1])
        faces, pixels = winners[own] - starts[index], covered[own]
        corners, shares = part.triangles[faces], shares_at(index, faces, pixels)
        found.append(
            (
                pixels,
                between(part.attributes["POSITION"], corners, shares),
                _normals(part, corners, shares, lens.axes[2]),
                colours_at(part, *paint(part), corners, shares)[:, :3],
            )
        )
    pixels, points, normals, colours = map(np.concatenate, zip(*found, strict=True))
    return pixels, (points, normals, colours)


def _covered(outlines: Floats, side: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each face and sample that meet, found a row at a time."""
    top, middle, bottom = np.take_along_axis(outlines, outlines[..., 1:].argsort(axis=1), 1).swapaxes(0, 1)
    faces, rows = _ranges(*(np.ceil(end[:, 1] - 0.5).clip(0, side).astype(int) for end in (top, bottom)))
    y = rows + 0.5

    def crossing(start: Floats, end: Floats) -> Floats:
        slope = (end[:, 0] - start[:, 0]) / np.maximum(end[:, 1] - start[:, 1], 1e-9)
        return np.asarray(start[faces, 0] + slope[faces] * (y - start[faces, 1]))

    short = np.where(y < middle[faces, 1], crossing(top, middle), crossing(middle, bottom))
    ends = np.ceil(np.sort([crossing(top, bottom), short], axis=0) - 0.5).clip(0, side).astype(int)
    spans, pixels = _ranges(*(ends + rows * side))
    return faces[spans], pixels


def _ranges(starts: NDArray[Any], ends: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Every number of every range, after the index of its range."""
    counts = ends - starts
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (ends - np.cumsum(counts))[owners]


def _share_planes(outlines: Floats) -> Floats:
    """For each corner: how its share grows with x and with y, and its share at the face's first corner."""
    across = outlines[:, [2, 0, 1]] - outlines[:, [1, 2, 0]]
    area = across[:, 0, 0] * across[:, 1, 1] - across[:, 0, 1] * across[:, 1, 0]
    slopes = across[..., ::-1] * (-1, 1) / np.where(area == 0, 1, area)[:, None, None]
    return np.dstack([slopes, np.broadcast_to((1, 0, 0), slopes.shape[:2])])


def _on_planes(
    planes: Floats, origins: Floats, faces: NDArray[Any], pixels: NDArray[Any], side: int
) -> Floats:
    rows, columns = np.divmod(pixels, side)
    x = (columns + (0.5 - origins[:, 0])[faces]).astype(planes.dtype)[:, None]
    y = (rows + (0.5 - origins[:, 1])[faces]).astype(planes.dtype)[:, None]
    own = planes.take(faces, axis=0)
    return np.asarray(own[..., 0] * x + own[..., 1] * y + own[..., 2])


def _normals(part: Primitive, corners: NDArray[np.uint32], shares: Floats, toward_camera: Floats) -> Floats:
    if "NORMAL" in part.attributes:
        normals = unit(between(part.attributes["NORMAL"], corners, shares))
    else:
        a, b, c = part.attributes["POSITION"][corners.T]
        normals = unit(np.cross(b - a, c - a))
    return np.asarray(np.where((normals @ toward_camera < -0.3)[:, None], -normals, normals))
